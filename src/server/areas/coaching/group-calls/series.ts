import { isDeepStrictEqual } from 'node:util';
import { wallClockAt } from '../../../../common/days';
import type { SeriesDetails } from '../../../../contracts/coaching/call-series';
import type { CallSeries, GroupCall } from '../../../../contracts/coaching/group-calls';
import type { Db } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import { timeAt } from '../../../platform/wall-clock';
import { changeableCall, followRule, move, pinCall, placeTopics, readSeriesPlan, storeCall, WEEKS_BACK } from './plan';
import { callOfWeek, callsAround, findNextCall, firstWeekOf, isInRhythm, isSingle, type CallPlan } from './schedule';

// The changing functions here must be called within `editSchedule`.

type Times = Pick<SeriesDetails, 'date' | 'time' | 'everyWeeks' | 'lastDay'>;

/** A single event shows the time to which it was moved. */
export function presentSeries(plan: CallPlan, now: number): CallSeries & SeriesDetails {
  const { id, title, link, audience, firstDay, lastDay, everyWeeks } = found(plan.series);
  const start = isSingle(plan)
    ? wallClockAt(callOfWeek(plan, firstWeekOf(plan), now).startsAt)
    : { date: firstDay, time: plan.rule.time };
  return { id, title, link, audience, ...start, minutes: plan.rule.minutes, everyWeeks, lastDay };
}

function timeColumns({ date, time, everyWeeks = 0, lastDay }: Times) {
  const last_day = everyWeeks > 0 && lastDay ? lastDay : null;
  if (last_day && last_day < date) throw invalid({ lastDay: 'before-start' });
  return { first_day: date, time, every_weeks: everyWeeks, last_day };
}

const detailColumns = ({ title, link = '', audience, minutes }: SeriesDetails) => ({
  title,
  link,
  audience: JSON.stringify(audience),
  minutes,
});

export async function addSeries(trx: Db, details: SeriesDetails, now: number): Promise<CallPlan> {
  if (!details.everyWeeks && timeAt(details) <= now) throw invalid({ date: 'in-the-past' });
  const { id } = await trx
    .insertInto('call_series')
    .values({ ...detailColumns(details), ...timeColumns(details), timed_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const plan = await readSeriesPlan(trx, id);
  if (!findNextCall(plan, now).call) throw invalid({ lastDay: 'in-the-past' });
  return plan;
}

/** Its topics go to the next call. With none left it stays as a cancelled call, so that no topic is lost. */
async function dropCall(trx: Db, plan: CallPlan, call: GroupCall, now: number): Promise<void> {
  const { week } = call;
  const topic = await trx.selectFrom('group_call_topics').select('id').where('week', '=', week).executeTakeFirst();
  const fits = (each: GroupCall) => each.startsAt > call.startsAt && isInRhythm(plan, each.week);
  const { call: next } = findNextCall(plan, now, fits);
  if (topic && !next) return storeCall(trx, plan, { ...call, state: 'cancelled' }, true);
  if (topic && next) {
    await pinCall(trx, plan, next);
    await trx.updateTable('group_call_topics').set({ week: next.week }).where('week', '=', week).execute();
  }
  await trx
    .updateTable('group_call_topics')
    .set((eb) => ({ wished_for_week: eb.ref('week') }))
    .where('wished_for_week', '=', week)
    .execute();
  await trx.deleteFrom('group_calls').where('week', '=', week).execute();
}

/** As with the weekly rule, a call keeps its time if it was moved, has begun, or would now lie in the past. */
async function retime(trx: Db, before: CallPlan, times: Times, now: number): Promise<void> {
  const { id } = found(before.series);
  await trx
    .updateTable('call_series')
    .set({ ...timeColumns(times), timed_at: now })
    .where('id', '=', id)
    .execute();
  const after = await readSeriesPlan(trx, id);
  const recent = callsAround(before, now, { back: WEEKS_BACK, ahead: 0 }).map(({ week }) => week);
  const calls = [...new Set([...recent, ...before.pinned.keys()])].map((week) => callOfWeek(before, week, now));
  const dropped = calls.filter(({ week, startsAt }) => Date.parse(startsAt) > now && !isInRhythm(after, week));

  for (const call of calls.filter((each) => !dropped.includes(each)))
    await pinCall(trx, before, followRule(call, after.rule, now));
  for (const call of dropped) await dropCall(trx, await readSeriesPlan(trx, id), call, now);
  await placeTopics(trx, await readSeriesPlan(trx, id), now);
}

/** Gives all its calls a number above any that one of them has had, so that calendars take the change. */
async function raiseSequences(trx: Db, before: CallPlan, id: number): Promise<void> {
  const { pinned } = await readSeriesPlan(trx, id);
  const rows = [...before.pinned.values(), ...pinned.values()];
  const sequence = Math.max(before.ruleChanges + 1, ...rows.map((row) => row.sequence + 1));
  await trx.updateTable('call_series').set({ sequence }).where('id', '=', id).execute();
  if (pinned.size > 0)
    await trx
      .updateTable('group_calls')
      .set({ sequence })
      .where('week', 'in', [...pinned.keys()])
      .execute();
}

export async function changeSeries(trx: Db, id: number, changes: Partial<SeriesDetails>, now: number): Promise<void> {
  const plan = await readSeriesPlan(trx, id);
  const current = presentSeries(plan, now);
  const wanted = { ...current, ...changes };
  if ((wanted.everyWeeks === 0) !== isSingle(plan)) throw invalid({ everyWeeks: 'invalid' });
  const isRetimed = !isDeepStrictEqual(timeColumns(wanted), timeColumns(current));
  if (!isRetimed && isDeepStrictEqual(detailColumns(wanted), detailColumns(current))) return;

  if (isRetimed && isSingle(plan)) await move(trx, changeableCall(plan, firstWeekOf(plan), now), timeAt(wanted), now);
  else if (isRetimed) await retime(trx, plan, wanted, now);
  await trx.updateTable('call_series').set(detailColumns(wanted)).where('id', '=', id).execute();
  await raiseSequences(trx, plan, id);
}

export async function removeSeries(trx: Db, id: number): Promise<void> {
  const weeks = [...(await readSeriesPlan(trx, id)).pinned.keys()];
  if (weeks.length > 0) await trx.deleteFrom('group_calls').where('week', 'in', weeks).execute();
  await trx.deleteFrom('call_series').where('id', '=', id).execute();
}
