import { createStore } from './store';

/** For a customer it is also false while the browser has a network but the academy does not answer. */
export const isOnline = createStore(navigator.onLine);

for (const change of ['online', 'offline']) addEventListener(change, () => isOnline.set(navigator.onLine));
