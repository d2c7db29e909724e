import { sessionStore } from '../../../lib/session';
import { createStore } from '../../../lib/store';

/** A lesson that was completed on the way to another. */
export interface Passed {
  videoId: number;
  ledTo: number | undefined;
  /** It happened by itself or from the lock screen, so she may not know. */
  isUnseen: boolean;
}

/** The latest comes last. */
export const completedInPassing = createStore<Passed[]>([]);

sessionStore.subscribe(() => sessionStore.get().jwt || completedInPassing.set([]));

/** The lesson whose screen is open, which follows when she goes on or back. */
export const shownLesson = createStore<
  { videoId: number; moveTo: (moduleId: number, path: string) => void; closeToList: () => void } | undefined
>(undefined);

export const screenOf = (videoId: number) => (shownLesson.get()?.videoId === videoId ? shownLesson.get() : undefined);
