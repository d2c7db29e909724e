import type { CallWithTopics, Schedule } from '../../../../contracts/coaching/group-calls';

const byStart = (a: CallWithTopics, b: CallWithTopics) => a.startsAt.localeCompare(b.startsAt);

/** The calls of all her series, nearest first. */
export const mergedCalls = (schedule: Schedule): Pick<Schedule, 'upcoming' | 'past'> => ({
  upcoming: [schedule, ...schedule.series].flatMap(({ upcoming }) => upcoming).sort(byStart),
  past: [schedule, ...schedule.series].flatMap(({ past }) => past).sort((a, b) => byStart(b, a)),
});
