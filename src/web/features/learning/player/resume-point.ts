import type { Playback } from './playback';

/** After this long beyond a note or a search hit, she is watching and no longer looking something up. */
const STAYED_SECONDS = 120;

/**
 * Whether playing at `seconds` moves her resume point. Looking something up never moves it back, and moves it ahead only
 * once she has played through it or stayed.
 */
export const movesResumePoint = (seconds: number, resumeAt: number, lookedUp: number | undefined): boolean =>
  lookedUp === undefined || (seconds > resumeAt && (lookedUp <= resumeAt || seconds - lookedUp >= STAYED_SECONDS));

/** A saved position this close to the end counts as fully watched, and playback starts from the beginning. */
export const isAtEnd = (seconds: number, duration = Infinity): boolean => seconds > duration - 3;

/** A recording is "Angesehen" by its position, which a short look at its beginning must not take back. */
export const isGlanceAtFinished = (seconds: number, resumeAt: number, duration: number | undefined): boolean =>
  isAtEnd(resumeAt, duration) && seconds < STAYED_SECONDS;

/** Where an element begins: at the playhead if something has played already, and otherwise where she stopped. */
export function firstSecondOf({
  source,
  startAt,
  playhead,
}: Pick<Playback, 'source' | 'startAt' | 'playhead'>): number {
  const { duration = Infinity } = source;
  const resumeAt = isAtEnd(startAt, duration) ? 0 : startAt;
  // A note at the very end still needs a frame to show.
  const lookUpAt = Math.max(0, Math.min(startAt, duration - 0.5));
  return playhead.seconds.get() ?? (playhead.lookedUp.get() === undefined ? resumeAt : lookUpAt);
}
