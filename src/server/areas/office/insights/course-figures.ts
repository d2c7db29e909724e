import { groupBy } from '../../../../common/group-by';
import { insightRules } from '../../../../common/insights';
import type { Insights } from '../../../../contracts/office/insights';
import { endedAgo, isUnderWay, walkModules, type Participant } from './participant';

const { moduleDays, stuckDays } = insightRules;

type ModuleCounts = Pick<Insights['modules'][number], 'base' | 'done' | 'stopped' | 'reachable'>;

const isIdle = ({ next }: Participant) =>
  next !== undefined && next.openAgo >= stuckDays && next.lastCompletionAgo >= stuckDays;

/**
 * By module id, for the modules that anybody has had time for. The quick count no earlier than the slow, since only
 * they could be counted early. Packages and days give each module a base of its own, so a drop between two shares proves
 * nothing, and `stopped` follows each person instead.
 */
export function countModules(participants: Participant[]): Map<number, ModuleCounts> {
  const modules = new Map<number, ModuleCounts>();
  for (const participant of participants) {
    const { id, doneModules, hasFinished, hasAccess, isCompleted } = participant;
    const ended = endedAgo(participant);
    const hasStopped = isIdle(participant) || !hasAccess || isCompleted;
    let isAllDoneSoFar = true;
    walkModules(participant, (moduleId, releasedAgo, dueAgo) => {
      const isDone = doneModules.has(moduleId);
      const isFirstOpen = isAllDoneSoFar && !isDone;
      isAllDoneSoFar &&= isDone;
      if (ended === undefined ? dueAgo < moduleDays : releasedAgo < ended) return;
      // It was added after she had finished and left.
      if (hasFinished && !isDone && ended !== undefined) return;

      let counts = modules.get(moduleId);
      if (!counts) modules.set(moduleId, (counts = { base: 0, done: 0, stopped: [], reachable: [] }));
      counts.base += 1;
      if (isDone) counts.done += 1;
      if (!isFirstOpen || !hasStopped) return;
      counts.stopped.push(id);
      if (hasAccess && !isCompleted) counts.reachable.push(id);
    });
  }
  return modules;
}

/** Of those under way whose next lesson has been within reach for long enough: who has completed nothing since. */
export function countStuck(participants: Participant[]) {
  const base = participants.filter((each) => isUnderWay(each) && (each.next?.openAgo ?? 0) >= stuckDays);
  const byLesson = groupBy(base.filter(isIdle), ({ next }) => next?.lessonId);
  return { base: base.length, stuckAt: (lessonId: number) => byLesson.get(lessonId)?.map(({ id }) => id) ?? [] };
}
