import { isDeepStrictEqual } from 'node:util';
import type { CallRule, GroupCall } from '../../../../contracts/coaching/group-calls';
import { changeableCall } from '../group-calls/plan';
import { callOfWeek, hasCall, type CallPlan, type Series } from '../group-calls/schedule';

/** What a mailing has told the customers about the schedule. */
export type Announced =
  | Pick<GroupCall, 'week' | 'state' | 'startsAt'>
  | (Pick<CallRule, 'weekday' | 'time'> & { series?: Pick<Series, 'id' | 'firstDay' | 'everyWeeks'> });

const ruleOf = ({ rule: { weekday, time }, series }: CallPlan): Announced => ({
  weekday,
  time,
  ...(series && { series: { id: series.id, firstDay: series.firstDay, everyWeeks: series.everyWeeks } }),
});

/** Takes a call's id, `rule`, or `rule_` and the id of a series. Refuses a call that is over. */
export function announced(plan: CallPlan, what: string, now: number): Announced {
  if (what.startsWith('rule')) return ruleOf(plan);
  const { week, state, startsAt } = changeableCall(plan, what, now);
  return { week, state, startsAt };
}

/** The reverse of `announced`. */
export function subjectOf(told: Announced): string {
  if ('week' in told) return told.week;
  return told.series ? `rule_${told.series.id}` : 'rule';
}

export function stillStands(plan: CallPlan, told: Announced, now: number): boolean {
  if (!('week' in told)) return isDeepStrictEqual(told, ruleOf(plan));
  if (!hasCall(plan, told.week)) return told.state === 'cancelled';
  const { state, startsAt, endsAt, movedFrom = endsAt } = callOfWeek(plan, told.week, now);
  // Whoever has not heard that a call was brought forward would still come at its former time.
  const isOfUse = now < Math.max(Date.parse(endsAt), Date.parse(movedFrom));
  return isOfUse && state === told.state && (state === 'cancelled' || startsAt === told.startsAt);
}
