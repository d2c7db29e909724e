import { addDays, daysBetween } from '../../../../common/days';
import { mondayOf, weekOf } from '../../../../common/weeks';
import type { CallRule, GroupCall } from '../../../../contracts/coaching/group-calls';
import type { Audience } from '../../../../contracts/membership/audience';
import { HOUR, isoTime, MINUTE } from '../../../platform/clock';
import type { Row } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { timeAt } from '../../../platform/wall-clock';

const TOPIC_NOTICE = 24 * HOUR;
/** A call is moved by less than a week, so none of an earlier week can still be to come. */
const WEEKS_OF_LATE_CALLS = 2;

/** What the coach has added beside the weekly call: a series, or a single event. */
export interface Series {
  id: number;
  title: string;
  link: string;
  audience: Audience;
  firstDay: string;
  lastDay: string | undefined;
  /** 0 for a single event. */
  everyWeeks: number;
  /** When it got its present times. They give no call before that. */
  timedAt: number;
}

/** A rule, and the calls that have a row because they differ from it or have topics. */
export interface CallPlan {
  rule: CallRule;
  /** How often the rule has changed. */
  ruleChanges: number;
  /** By the call's id. */
  pinned: ReadonlyMap<string, Row<'group_calls'>>;
  /** Absent for the weekly call. */
  series?: Series;
}

/** A call of a further series has its week's Monday and the series' id in its own id: `2027-03-15_7`. */
export const idInWeek = ({ series }: CallPlan, monday: string): string => (series ? `${monday}_${series.id}` : monday);
export const mondayIn = (week: string): string => week.slice(0, 10);
export const seriesIdIn = (week: string): string | undefined => /_(.*)$/.exec(week)?.[1];
export const isPlanOf = ({ series }: CallPlan, week: string): boolean => series?.id.toString() === seriesIdIn(week);

export const isSingle = ({ series }: Pick<CallPlan | GroupCall, 'series'>): boolean => series?.everyWeeks === 0;

/** The id of the first call of a series, or of a single event's only one. */
export const firstWeekOf = (plan: CallPlan): string => idInWeek(plan, mondayOf(found(plan.series).firstDay));

const plannedDay = ({ weekday }: CallRule, week: string): string => addDays(mondayIn(week), weekday - 1);

export const plannedStart = (rule: CallRule, week: string): number =>
  timeAt({ date: plannedDay(rule, week), time: rule.time });

/** Whether that week fits the rhythm, and the first and last day. */
export function isInRhythm({ rule, series }: CallPlan, week: string): boolean {
  if (!series) return true;
  const day = plannedDay(rule, week);
  const weeks = daysBetween(series.firstDay, day) / 7;
  return weeks === 0 || (weeks > 0 && weeks % series.everyWeeks === 0 && day <= (series.lastDay ?? day));
}

export const hasCall = (plan: CallPlan, week: string): boolean =>
  plan.pinned.has(week) || (isInRhythm(plan, week) && plannedStart(plan.rule, week) > (plan.series?.timedAt ?? 0));

export function callOfWeek({ rule, pinned, series }: CallPlan, week: string, now: number): GroupCall {
  const planned = plannedStart(rule, week);
  const { starts_at: start = planned, state = 'regular', moved_from } = pinned.get(week) ?? {};
  // Release 0.1.0 did not store where a call was moved from.
  const movedFrom = moved_from ?? (state === 'moved' ? planned : undefined);
  return {
    week,
    state,
    startsAt: isoTime(start),
    endsAt: isoTime(start + rule.minutes * MINUTE),
    topicsDueAt: isoTime(start - TOPIC_NOTICE),
    plannedAt: isoTime(planned),
    movedFrom: movedFrom === undefined ? undefined : isoTime(movedFrom),
    takesTopics: state !== 'cancelled' && now <= start - TOPIC_NOTICE,
    series: series && { id: series.id, title: series.title, link: series.link, everyWeeks: series.everyWeeks },
  };
}

/** The number of a call's version. One without a row has changed with every rule. */
export const sequenceOf = ({ pinned, ruleChanges }: CallPlan, week: string): number =>
  pinned.get(week)?.sequence ?? ruleChanges;

export const byStart = (a: GroupCall, b: GroupCall): number => a.startsAt.localeCompare(b.startsAt);

/** The calls from `back` weeks ago to `ahead` weeks from now, in order of time. A single event may lie further ahead. */
export function callsAround(
  plan: CallPlan,
  now: number,
  { back, ahead }: { back: number; ahead: number },
): GroupCall[] {
  const from = addDays(weekOf(now), -back * 7);
  if (isSingle(plan)) return [callOfWeek(plan, firstWeekOf(plan), now)].filter(({ startsAt }) => startsAt >= from);
  return Array.from({ length: back + ahead + 1 }, (_, index) => idInWeek(plan, addDays(from, index * 7)))
    .filter((week) => hasCall(plan, week))
    .map((week) => callOfWeek(plan, week, now))
    .sort(byStart);
}

const weeksUntil = (day: string | undefined, now: number): number =>
  day ? Math.max(0, Math.ceil(daysBetween(weekOf(now), day) / 7)) : 0;

/**
 * The calls that have not ended, for `ahead` weeks from now or from the first day of a series that has yet to begin. A
 * running call is included, for those who join late.
 */
export const upcomingCalls = (plan: CallPlan, now: number, ahead: number): GroupCall[] =>
  callsAround(plan, now, { back: WEEKS_OF_LATE_CALLS, ahead: ahead + weeksUntil(plan.series?.firstDay, now) }).filter(
    ({ endsAt }) => Date.parse(endsAt) > now,
  );

type Fits = (call: GroupCall) => boolean;

/** The next call that is not cancelled and that `fits`, if one is left, with the cancelled calls before it. */
export function findNextCall(plan: CallPlan, now: number, fits: Fits = () => true) {
  const lastDay = plan.series?.lastDay;
  for (let ahead = 2; ; ahead *= 2) {
    const calls = upcomingCalls(plan, now, ahead);
    const call = calls.find((each) => each.state !== 'cancelled' && fits(each));
    const before = call ? calls.slice(0, calls.indexOf(call)) : calls;
    if (call || isSingle(plan) || (lastDay && ahead >= weeksUntil(lastDay, now)))
      return { call, cancelled: before.filter(({ state }) => state === 'cancelled') };
  }
}

/** The same for the weekly call, which always has a next one. */
export function nextCall(plan: CallPlan, now: number, fits?: Fits) {
  const { call, cancelled } = findNextCall(plan, now, fits);
  return { call: found(call), cancelled };
}

/** The same over several series. */
export function earliestCall(plans: CallPlan[], now: number, fits?: Fits) {
  const ofEach = plans.map((plan) => findNextCall(plan, now, fits));
  const [call] = ofEach.flatMap((each) => each.call ?? []).sort(byStart);
  const cancelled = ofEach.flatMap((each) => each.cancelled).filter((each) => !call || byStart(each, call) <= 0);
  return { call, cancelled: cancelled.sort(byStart) };
}
