import type { Row } from '../../../platform/db/schema';
import { percentageOf, type Gates, type Outline, type ProgressSummary } from './progress';

/** A package, as far as progress depends on it. */
export interface Path extends Gates {
  outline: Outline;
  /** For each one-to-one call, the number of the module after which it is due. */
  callsAfter: number[];
}

/** The targets of a customer's rows in `reached`, by their kind. */
export type Reached = Record<Row<'reached'>['kind'], ReadonlySet<number>>;

export interface Achievements {
  done: ReadonlySet<number>;
  reached: Reached;
  /** The days on which modules opened for her although no rule says so, by their ids. */
  openedOn?: ReadonlyMap<number, string>;
}

/** A module that lies `behind` her never holds her up, whatever is left to do in it. */
function countPassed(outline: Outline, doneCounts: number[], behind: ReadonlySet<number>): number {
  let passed = 0;
  let isMidModule = false;
  for (const [index, { id, videoIds }] of outline.entries()) {
    if (videoIds.length === 0) continue;
    const isFinished = doneCounts[index] === videoIds.length;
    if (behind.has(id)) {
      if (isFinished && !isMidModule) passed = index + 1;
      continue;
    }
    if (doneCounts[index] === 0) break;
    passed = isFinished ? index + 1 : index;
    isMidModule = !isFinished;
  }
  return passed;
}

export function summarize({ outline, callsAfter }: Path, { done, reached, openedOn }: Achievements): ProgressSummary {
  let [doneInAll, playable, doneUpTo] = [0, 0, 0];
  const doneCounts = outline.map(({ videoIds }, index) => {
    const count = videoIds.reduce((sum, id) => sum + Number(done.has(id)), 0);
    doneInAll += count;
    playable += videoIds.length;
    if (videoIds.length > 0 && doneInAll === playable) doneUpTo = index + 1;
    return count;
  });
  const passed = countPassed(outline, doneCounts, reached.passed);
  const ahead = outline.slice(passed).filter(({ id }) => !reached.passed.has(id));
  const current = ahead.find(({ videoIds }) => videoIds.length > 0);
  const isLifted = current?.release && (reached.released.has(current.id) || reached.early.has(current.id));
  return {
    percentage: percentageOf(doneInAll, playable),
    doneCounts,
    doneUpTo,
    passed,
    current: current && outline.indexOf(current),
    currentRelease: isLifted ? undefined : current?.release,
    currentOpenedOn: current && openedOn?.get(current.id),
    standsAt: (current ?? ahead[0])?.id,
    callsEarned: callsAfter.findLastIndex((number, index) => passed >= number || reached.call.has(index + 1)) + 1,
  };
}
