import { createStore } from './store';

export const isOnline = createStore(navigator.onLine);

for (const change of ['online', 'offline']) addEventListener(change, () => isOnline.set(navigator.onLine));
