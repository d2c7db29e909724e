import { isDeepStrictEqual } from 'node:util';
import { deriveProgress } from '../progress/progress';
import type { Achievements, Path } from '../progress/standing';
import { dayCountOf, dayOfRelease, type Enrolled } from './count';
import { liftedIn, timedModules, waitingModules } from './waiting';

/** Her path and her membership, on one side of a change. */
export interface Side {
  path: Path;
  enrolled: Enrolled;
}

export const haveDaysMoved = ({ before, after }: Record<'before' | 'after', Side>): boolean =>
  timedModules(after.path.outline).length > 0 &&
  !isDeepStrictEqual(dayCountOf(before.enrolled), dayCountOf(after.enrolled));

/** Behind any other barrier, days went by on which the modules were not hers. */
const hasHadHerDays = ({ barrier }: Enrolled) => !barrier || barrier === 'paused' || barrier === 'payment-missed';

/** Both paths, each with what she waits for on it. What was never hers counts as having waited all along. */
export function withWaiting(
  before: Side,
  after: Side,
  { done, reached }: Achievements,
): Record<'before' | 'after', Path> {
  const facts = { done, lifted: liftedIn(reached) };
  const [had, has] = [before, after].map(({ path, enrolled }) => waitingModules(path.outline, enrolled, facts));
  const begun = before.path.outline.filter(({ videoIds }) => videoIds.some((id) => done.has(id))).map(({ id }) => id);
  const neverHers = hasHadHerDays(before.enrolled)
    ? []
    : Object.entries(has ?? {}).filter(([id]) => !begun.includes(Number(id)));
  return {
    before: { ...before.path, waiting: neverHers.length > 0 ? { ...had, ...Object.fromEntries(neverHers) } : had },
    after: { ...after.path, waiting: has },
  };
}

/** The modules in which she can watch a video. */
function watchableModules(path: Path, { done, reached }: Achievements): number[] {
  const { states } = deriveProgress(path.outline, { done, kept: reached }, path);
  return path.outline.map(({ id }) => id).filter((id) => states[id] && !path.waiting?.[id]);
}

/**
 * The modules for which her day must no longer count: those that she `had` and would have to wait for, and those whose
 * wait is `cutShort`. Also returns the later path as it is with them.
 */
export function findReleased(
  before: Path,
  after: Path,
  achieved: Achievements,
): { had: number[]; cutShort: number[]; after: Path } {
  if (!before.waiting && !after.waiting) return { had: [], cutShort: [], after };
  const had = watchableModules(before, achieved).filter((id) => after.waiting?.[id]);
  const cutShort = watchableModules(after, achieved).filter((id) => before.waiting?.[id]);
  const waiting = Object.entries(after.waiting ?? {}).filter(([id]) => !had.includes(Number(id)));
  return { had, cutShort, after: { ...after, waiting: Object.fromEntries(waiting) } };
}

/** Such a module opens like any other on its day, with its mail. */
export const isDueToday = ({ path, enrolled }: Side, moduleId: number): boolean =>
  dayOfRelease(path.outline.find(({ id }) => id === moduleId)?.release, dayCountOf(enrolled)) === enrolled.today;
