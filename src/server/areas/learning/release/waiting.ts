import { memoizePerObject } from '../../../platform/memoize';
import type { Access } from '../../membership/access';
import type { Enrolment } from '../../membership/model';
import type { Outline, ProgressSummary, Waiting } from '../progress/progress';
import type { Reached } from '../progress/standing';
import { dayCountOf, dayOfRelease, type Enrolled } from './count';

export const timedModules = memoizePerObject((outline: Outline): Outline => outline.filter(({ release }) => release));

const isFinished = ({ videoIds }: Outline[number], done: ReadonlySet<number>): boolean =>
  videoIds.length > 0 && videoIds.every((id) => done.has(id));

/** The modules whose day does not hold her back. */
export const liftedIn = ({ released, early }: Reached): ReadonlySet<number> => new Set([...released, ...early]);

/**
 * The modules whose day is still to come for her, or nothing if there is none. One that she has finished, as after an
 * import, does not wait.
 */
export function waitingModules(
  outline: Outline,
  enrolled: Enrolled,
  { done, lifted }: { done: ReadonlySet<number>; lifted?: ReadonlySet<number> },
): Waiting | undefined {
  const timed = timedModules(outline);
  if (timed.length === 0) return undefined;
  const count = dayCountOf(enrolled);
  let waiting: Record<number, string> | undefined;
  for (const module of timed) {
    const day = dayOfRelease(module.release, count);
    if (day && day > enrolled.today && !lifted?.has(module.id) && !isFinished(module, done))
      (waiting ??= {})[module.id] = day;
  }
  return waiting;
}

/** The day from which she can go on with the module at which she stands, if she had or has to wait for it. */
export function endOfWait(summary: ProgressSummary, access: Access, enrolments: Enrolment[]): string | undefined {
  const { currentRelease, currentOpenedOn } = summary;
  if (!currentRelease || access.everythingOpen) return currentOpenedOn;
  return dayOfRelease(currentRelease, dayCountOf({ ...access, enrolments }));
}
