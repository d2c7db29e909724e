import ICAL from 'ical.js';
import { DAY } from '../../../platform/clock';
import type { Span } from '../spans';
import { lengthOfDuration, lengthUntil, momentOf, momentsOf, valuesOf, type Length, type Moment } from './moments';
import { cannotRead } from './problem';
import { floating, type WallTime, type Zones } from './zones';

/** More than any wall clock differs from UTC. What lies further outside the period needs no time zone. */
const MARGIN = 2 * DAY;
/** ical.js walks through an interval day by day. */
const LONGEST_INTERVAL = 1000;

export interface Reading {
  period: Span;
  zones: Zones;
  /** Called for each date that a rule gives. It throws when there have been too many. */
  countStep: () => void;
}

/** The starts that a rule gives up to the period's end, from `earliest` on. */
function* startsByRule(rule: unknown, first: Moment, earliest: WallTime, reading: Reading): Generator<Moment> {
  const { timeAt } = reading.zones;
  // ical.js would compare UNTIL, which is in UTC, with the wall clock.
  const { until, ...endless } = rule as { until?: string; interval?: number };
  if (Number(endless.interval) > LONGEST_INTERVAL) throw cannotRead('calendar-unreadable');
  const last = until === undefined ? undefined : momentOf(until);
  if (last && last.wall < earliest - MARGIN) return;
  const isOver = (wall: WallTime) =>
    last && (last.zone ? timeAt(wall, first.zone) > last.wall : wall > last.wall + (last.isDate ? DAY - 1 : 0));

  const dates = ICAL.Recur.fromData(endless).iterator(floating(first.wall));
  for (let date; (date = dates.next() as ICAL.Time | null);) {
    reading.countStep();
    const wall = Date.UTC(date.year, date.month - 1, date.day, date.hour, date.minute, date.second);
    if (wall < earliest) continue;
    if (wall > reading.period.end + MARGIN || isOver(wall)) return;
    yield { ...first, wall };
  }
}

/** Whether a start is one of `exceptions`. Outlook names a whole day by its midnight, and others a time by its day. */
function matcherFor(exceptions: Moment[], first: Moment, { timeAt, wallAtHome }: Zones) {
  const dayNumber = (wall: WallTime) => Math.floor(wall / DAY);
  const days = new Set<number>();
  const times = new Set<number>();
  for (const { wall, isDate, zone = first.zone } of exceptions)
    if (isDate) days.add(dayNumber(wall));
    else if (first.isDate) days.add(dayNumber(zone === 'UTC' ? wallAtHome(wall) : wall));
    else times.add(timeAt(wall, zone));
  return (start: Moment, time: number) => days.has(dayNumber(start.wall)) || times.has(time);
}

function spanOf(start: Moment, { days, milliseconds }: Length, { timeAt }: Zones): Span {
  const time = timeAt(start.wall, start.zone);
  return { start: time, end: (days ? timeAt(start.wall + days * DAY, start.zone) : time) + milliseconds };
}

/** A start with its end or its duration, as `RDATE` and `FREEBUSY` give it. */
export function spanOfPeriod([from, to]: unknown[], zone: string | undefined, zones: Zones): Span {
  const start = momentOf(from, zone);
  const isDuration = String(to).includes('P');
  return spanOf(start, isDuration ? lengthOfDuration(to) : lengthUntil(start, momentOf(to, zone), zones), zones);
}

/** When an event takes place in or near the period. `replaced` are the dates of its series that have an event of their own. */
export function occurrencesOf(event: ICAL.Component, replaced: Moment[], reading: Reading): Span[] {
  const { period, zones } = reading;
  const [first] = momentsOf(event, 'dtstart');
  if (!first) throw cannotRead('calendar-unreadable');
  const [end = first] = momentsOf(event, 'dtend');
  const [duration] = valuesOf(event.getAllProperties('duration')).map(({ value }) => lengthOfDuration(value));
  const roughLength = duration ? duration.days * DAY + duration.milliseconds : Math.max(0, end.wall - first.wall);
  const earliest = period.start - roughLength - MARGIN;
  const isNear = ({ wall }: Moment) => wall >= earliest && wall <= period.end + MARGIN;

  const added = valuesOf(event.getAllProperties('rdate'));
  const periods = added.flatMap(({ value, zone }) => (Array.isArray(value) ? spanOfPeriod(value, zone, zones) : []));
  const starts = [
    first,
    ...added.flatMap(({ value, zone }) => (Array.isArray(value) ? [] : momentOf(value, zone ?? first.zone))),
    ...valuesOf(event.getAllProperties('rrule')).flatMap(({ value }) => [
      ...startsByRule(value, first, earliest, reading),
    ]),
  ].filter(isNear);
  if (starts.length === 0) return periods;

  const length = duration ?? lengthUntil(first, end, zones);
  const isLeftOut = matcherFor([...momentsOf(event, 'exdate'), ...replaced].filter(isNear), first, zones);
  return periods.concat(
    starts.flatMap((start) => {
      const span = spanOf(start, length, zones);
      return isLeftOut(start, span.start) ? [] : span;
    }),
  );
}
