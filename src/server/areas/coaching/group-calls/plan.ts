import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../../common/group-by';
import { weekdayOf, weekOf } from '../../../../common/weeks';
import { day } from '../../../../contracts/fields';
import type { CallRule, GroupCall } from '../../../../contracts/coaching/group-calls';
import type { Audience } from '../../../../contracts/membership/audience';
import { DAY, isoTime } from '../../../platform/clock';
import { cachedByRevision, revise } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { found, invalid, refuse } from '../../../platform/errors';
import { readStored, writeStored } from '../../site/settings/store';
import {
  callOfWeek,
  callsAround,
  findNextCall,
  hasCall,
  idInWeek,
  isPlanOf,
  isSingle,
  mondayIn,
  plannedStart,
  sequenceOf,
  seriesIdIn,
  type CallPlan,
} from './schedule';

const THURSDAY_EVENING: CallRule = { weekday: 4, time: '20:00', minutes: 120 };

const FURTHEST_MOVE = 7 * DAY;
const FURTHEST_AHEAD = 366 * DAY;

/** The weekly call, then the further series and single events. */
export const readCallPlans = cachedByRevision('schedule', async (db): Promise<[CallPlan, ...CallPlan[]]> => {
  const stored = await readStored(db, { groupCallRule: THURSDAY_EVENING, groupCallRuleChanges: 0 });
  const calls = groupBy(await db.selectFrom('group_calls').selectAll().execute(), ({ week }) => seriesIdIn(week) ?? '');
  const pinnedIn = (seriesId: string) => new Map(calls.get(seriesId)?.map((row) => [row.week, row]));
  const further = await db.selectFrom('call_series').selectAll().orderBy('id').execute();
  return [
    { rule: stored.groupCallRule, ruleChanges: stored.groupCallRuleChanges, pinned: pinnedIn('') },
    ...further.map((row) => ({
      rule: { weekday: weekdayOf(row.first_day), time: row.time, minutes: row.minutes },
      ruleChanges: row.sequence,
      pinned: pinnedIn(String(row.id)),
      series: {
        id: row.id,
        title: row.title,
        link: row.link,
        audience: JSON.parse(row.audience) as Audience,
        firstDay: row.first_day,
        lastDay: row.last_day ?? undefined,
        everyWeeks: row.every_weeks,
        timedAt: row.timed_at,
      },
    })),
  ];
});

/** The weekly call. */
export const readCallPlan = async (db: Db): Promise<CallPlan> => (await readCallPlans(db))[0];

export const readSeriesPlan = async (db: Db, id: number): Promise<CallPlan> =>
  found((await readCallPlans(db)).find(({ series }) => series?.id === id));

/** The plan that a call's id belongs to, unless that series has been deleted. */
export const findPlanOf = async (db: Db, week: string): Promise<CallPlan | undefined> =>
  (await readCallPlans(db)).find((plan) => isPlanOf(plan, week));

export const readPlanOf = async (db: Db, week: string): Promise<CallPlan> => found(await findPlanOf(db, week));

/**
 * Runs `edit` with the weekly call's plan under the schedule's lock. The functions below must be called with its transaction.
 */
export const editSchedule = <T>(db: Db, edit: (trx: Db, plan: CallPlan) => Promise<T>): Promise<T> =>
  revise(db, 'schedule', async (trx) => edit(trx, await readCallPlan(trx)));

/** Returns the call of the week that a request names. Refuses an invalid week and a call that is over. */
export function changeableCall(plan: CallPlan, week: string, now: number): GroupCall {
  const monday = mondayIn(week);
  const isWeek = day.safeParse(monday).success && idInWeek(plan, weekOf(Date.parse(monday))) === week;
  const furthest = Math.max(now, Date.parse(plan.series?.firstDay ?? '') || 0) + FURTHEST_AHEAD;
  if (!isWeek || Date.parse(monday) > furthest || (plan.series && !hasCall(plan, week))) throw refuse('not-found');
  const call = callOfWeek(plan, week, now);
  if (Date.parse(call.endsAt) <= now) throw refuse('call-over');
  return call;
}

/** Gives a call a row of its own. `isChanged` raises its number for calendars. */
export async function storeCall(trx: Db, plan: CallPlan, call: GroupCall, isChanged: boolean): Promise<void> {
  const columns = {
    state: call.state,
    starts_at: Date.parse(call.startsAt),
    moved_from: call.movedFrom ? Date.parse(call.movedFrom) : null,
    sequence: sequenceOf(plan, call.week) + Number(isChanged),
  };
  await trx
    .insertInto('group_calls')
    .values({ week: call.week, ...columns })
    .onConflict((conflict) => conflict.column('week').doUpdateSet(columns))
    .execute();
}

/** Stores a call as it is, because a topic needs a row to belong to. */
export const pinCall = (trx: Db, plan: CallPlan, call: GroupCall) => storeCall(trx, plan, call, false);

/**
 * Puts each topic at the call that it was sent for or, while that is cancelled, at the next one that takes place. One
 * whose call was held stays there, and so does one of a cancelled call that has no next.
 */
export async function placeTopics(trx: Db, plan: CallPlan, now: number): Promise<void> {
  const places = await trx.selectFrom('group_call_topics').select(['week', 'wished_for_week']).distinct().execute();
  for (const place of places.filter(({ week }) => plan.pinned.has(week))) {
    if (Date.parse(callOfWeek(plan, place.week, now).endsAt) <= now) continue;
    const wished = callOfWeek(plan, place.wished_for_week, now);
    const isLater = ({ startsAt }: GroupCall) => startsAt > wished.startsAt;
    const target = wished.state === 'cancelled' ? (findNextCall(plan, now, isLater).call ?? wished) : wished;
    if (target.week === place.week) continue;
    await pinCall(trx, plan, target);
    await trx
      .updateTable('group_call_topics')
      .set({ week: target.week })
      .where((eb) => eb.and(place))
      .execute();
  }
}

async function changeCall(trx: Db, call: GroupCall, changes: Partial<GroupCall>, now: number): Promise<void> {
  const changed = { ...call, ...changes };
  if (changed.state === call.state && changed.startsAt === call.startsAt) return;
  await storeCall(trx, await readPlanOf(trx, call.week), changed, true);
  await placeTopics(trx, await readPlanOf(trx, call.week), now);
}

export async function move(trx: Db, call: GroupCall, start: number, now: number): Promise<void> {
  const distance = Math.abs(start - Date.parse(call.plannedAt));
  if (start <= now) throw invalid({ date: 'in-the-past' });
  if (distance >= FURTHEST_MOVE && !isSingle(call)) throw invalid({ date: 'moved-too-far' });
  const startsAt = isoTime(start);
  const origin = call.movedFrom ?? call.startsAt;
  const movedFrom = distance === 0 || origin === startsAt ? undefined : origin;
  await changeCall(trx, call, { state: movedFrom ? 'moved' : 'regular', startsAt, movedFrom }, now);
}

/**
 * Puts a call back at its regular time. If that time has passed, a cancelled call takes place at the time that it had
 * before.
 */
export function restore(trx: Db, call: GroupCall, now: number): Promise<void> {
  const isTooLate = call.state === 'cancelled' && Date.parse(call.plannedAt) <= now;
  return isTooLate
    ? changeCall(trx, call, { state: call.movedFrom ? 'moved' : 'regular' }, now)
    : move(trx, call, Date.parse(call.plannedAt), now);
}

export const cancel = (trx: Db, call: GroupCall, now: number) => changeCall(trx, call, { state: 'cancelled' }, now);

/**
 * The call under a new rule. It keeps its time if it was moved, has begun, or would now lie in the past. So no week
 * loses its call or gets two.
 */
export function followRule(call: GroupCall, rule: CallRule, now: number): GroupCall {
  const start = plannedStart(rule, call.week);
  const follows = call.state !== 'moved' && Date.parse(call.startsAt) > now && start > now;
  return follows ? { ...call, startsAt: isoTime(start), movedFrom: undefined } : call;
}

export async function changeRule(trx: Db, plan: CallPlan, rule: CallRule, now: number): Promise<void> {
  const recent = callsAround(plan, now, { back: WEEKS_BACK, ahead: 0 }).map(({ week }) => week);
  for (const week of new Set([...recent, ...plan.pinned.keys()])) {
    const call = callOfWeek(plan, week, now);
    const changed = followRule(call, rule, now);
    await storeCall(trx, plan, changed, changed.startsAt !== call.startsAt || rule.minutes !== plan.rule.minutes);
  }
  const groupCallRuleChanges = plan.ruleChanges + Number(!isDeepStrictEqual(rule, plan.rule));
  await writeStored(trx, { groupCallRule: rule, groupCallRuleChanges });
}

/** How many weeks of calls the lists and calendar feeds cover. */
export const WEEKS_BACK = 4;
export const WEEKS_AHEAD = 26;
