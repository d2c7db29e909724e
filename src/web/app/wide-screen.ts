import { createStore, useStore } from '../lib/store';

/** Tailwind's `lg`. */
const query = matchMedia('(min-width: 64rem)');
const isWide = createStore(query.matches);
query.addEventListener('change', () => isWide.set(query.matches));

/** For what only a desktop shows, so that a phone does not build it just to hide it. */
export const useWideScreen = (): boolean => useStore(isWide);
