import { useSyncExternalStore } from 'react';
import { createStore, type Store } from './store';

/** Joins the player to the notes and the transcript beside it. */
export interface Playhead {
  /** Nothing until our own player runs; an embedded one never tells. */
  seconds: Store<number | undefined>;
  /** The player follows each new wish. */
  wish: Store<{ seconds: number } | undefined>;
}

export const createPlayhead = (): Playhead => ({
  seconds: createStore<number | undefined>(undefined),
  wish: createStore<{ seconds: number } | undefined>(undefined),
});

/** Draws anew only when what `derive` makes of the time changes, not with every tick. */
export function usePlayhead<T>({ seconds }: Playhead, derive: (seconds: number | undefined) => T): T {
  return useSyncExternalStore(seconds.subscribe, () => derive(seconds.get()));
}
