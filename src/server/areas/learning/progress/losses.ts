import type { Row } from '../../../platform/db/schema';
import { deriveProgress, type Outline } from './progress';
import { summarize, type Achievements, type Path } from './standing';

export type Loss = Pick<Row<'reached'>, 'kind' | 'target' | 'earned_by'>;

const videosOf = (outline: Outline) => outline.flatMap(({ videoIds }) => videoIds);

/** The completion that brought her past these videos. */
const lastDone = (videoIds: number[], { done }: Achievements) => videoIds.findLast((id) => done.has(id)) ?? null;

function lostAccess(earlier: Path, later: Path, achieved: Achievements): Loss[] {
  const [before, after] = [earlier.outline, later.outline];
  const facts = { done: achieved.done, kept: achieved.reached };
  const [had, has] = [deriveProgress(before, facts, earlier), deriveProgress(after, facts, later)];
  const notDue = new Set(videosOf(after.filter(({ id }) => later.waiting?.[id])));
  const [order, remaining] = [videosOf(before), new Set(videosOf(after))];
  const open = [...had.watchable].filter((id) => !achieved.done.has(id) && !has.watchable.has(id));
  const videos = open.flatMap((id) => {
    const at = order.indexOf(id);
    // When her open video goes, the one that followed it takes its place, so that her way on stays open.
    const successor = order.slice(at).find((each) => remaining.has(each)) ?? id;
    return [...new Set([id, notDue.has(successor) ? id : successor])]
      .filter((target) => !has.watchable.has(target))
      .map((target): Loss => ({ kind: 'video', target, earned_by: lastDone(order.slice(0, at), achieved) }));
  });
  const modules = before.flatMap(({ id }, index): Loss[] =>
    had.reachedModules.has(id) && !has.reachedModules.has(id)
      ? [{ kind: 'module', target: id, earned_by: lastDone(videosOf(before.slice(0, index)), achieved) }]
      : [],
  );
  return [...videos, ...modules];
}

/**
 * How many modules of the new order she has been through. The line is drawn where the fewest modules change sides, so
 * one that is dragged to the top falls behind her, while a finished one that is dragged to the end takes none along.
 */
function findHerPlace(after: Outline, visited: number[], unvisited: number[]): number {
  let [place, score, bestScore] = [0, 0, 0];
  for (const [index, { id }] of after.entries()) {
    if (unvisited.includes(id)) score -= 1;
    else if (visited.includes(id) && ++score >= bestScore) [place, bestScore] = [index + 1, score];
  }
  return place;
}

/** The modules that must count as behind her in the new order, so that she does not move back. */
function modulesBehind(before: Path, after: Outline, achieved: Achievements): Loss[] {
  const { standsAt, doneCounts } = summarize(before, achieved);
  if (achieved.reached.passed.size === 0 && doneCounts.every((count) => count === 0)) return [];
  const ids = before.outline.map(({ id }) => id);
  const at = standsAt === undefined ? ids.length : ids.indexOf(standsAt);
  const visited = ids.slice(0, doneCounts[at] ? at + 1 : at);
  const through = after.slice(0, findHerPlace(after, visited, ids.slice(visited.length))).map(({ id }) => id);
  const behind = new Set([...ids.slice(0, at), ...(through.at(-1) === standsAt ? through.slice(0, -1) : through)]);
  return [...behind].map((target) => {
    // A module that has come in behind her rests on the same completion as the visited one that follows it.
    const basis = [target, ...through.slice(through.indexOf(target))].find((id) => visited.includes(id)) ?? target;
    const earned_by = lastDone(videosOf(before.outline.slice(0, ids.indexOf(basis) + 1)), achieved);
    return { kind: 'passed', target, earned_by };
  });
}

function lostStanding(before: Path, after: Path, achieved: Achievements): Loss[] {
  const [had, has] = [summarize(before, achieved), summarize(after, achieved)];
  const calls = before.callsAfter.slice(0, had.callsEarned).map((number, index): Loss => {
    const earned_by = lastDone(videosOf(before.outline.slice(0, number)), achieved);
    return { kind: 'call', target: index + 1, earned_by };
  });
  const hasKeptPlace = has.standsAt === had.standsAt && has.passed === had.passed;
  const behind = hasKeptPlace ? [] : modulesBehind(before, after.outline, achieved);
  // An unfinished module that is put behind her earns no call, so the calls are counted with those in place.
  const passed = new Set([...achieved.reached.passed, ...behind.map(({ target }) => target)]);
  const { callsEarned } = summarize(after, { done: achieved.done, reached: { ...achieved.reached, passed } });
  return [...calls.slice(callsEarned), ...behind];
}

/**
 * What she would lose if her path changed, and so must be stored. It compares what `deriveProgress` and `summarize`
 * answer for both paths, and so needs to know neither the edit nor the rules by which something opens.
 */
export const findLosses = (before: Path, after: Path, achieved: Achievements): Loss[] =>
  [...lostAccess(before, after, achieved), ...lostStanding(before, after, achieved)].filter(
    ({ kind, target }) => !achieved.reached[kind].has(target),
  );
