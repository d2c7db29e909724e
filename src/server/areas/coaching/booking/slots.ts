import { addDays, dayOf } from '../../../../common/days';
import { groupBy } from '../../../../common/group-by';
import { weekdayOf } from '../../../../common/weeks';
import type { Availability } from '../../../../contracts/coaching/booking';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import { rememberedDayOf, timeAt } from '../../../platform/wall-clock';
import { joinSpans, type Span } from '../spans';

export interface Taken {
  /** One-to-one calls. Only these count towards the daily maximum. */
  calls: Span[];
  /** Group calls, events and the busy times of the coach's own calendar. */
  others: Span[];
}

/** Only a window's ends are read from the wall clock. Within it time just passes, also while the clocks change. */
function startsOn(date: string, { windows, minutes, bufferMinutes }: Availability): number[] {
  const open = windows
    .filter(({ weekday }) => weekday === weekdayOf(date))
    .map(({ from, to }) => ({ start: timeAt({ date, time: from }), end: timeAt({ date, time: to }) }));
  const starts = [];
  for (const { start, end } of joinSpans(open))
    for (let at = start; at + minutes * MINUTE <= end; at += (minutes + bufferMinutes) * MINUTE) starts.push(at);
  return starts;
}

/** The times at which a call can begin, in order. */
export function freeSlots(availability: Availability, { calls, others }: Taken, now: number): number[] {
  const { minutes, bufferMinutes, noticeHours, weeksAhead, dailyMaximum, daysOff } = availability;
  const [earliest, latest] = [now + noticeHours * HOUR, now + weeksAhead * 7 * DAY];
  const buffer = bufferMinutes * MINUTE;
  const blocked = joinSpans(
    [...calls, ...others].map(({ start, end }) => ({ start: start - buffer, end: end + buffer })),
  );
  const callsByDay = groupBy(calls, ({ start }) => rememberedDayOf(start));
  const isClosed = (date: string) =>
    daysOff.some(({ from, to }) => from <= date && date <= to) ||
    (dailyMaximum > 0 && (callsByDay.get(date)?.length ?? 0) >= dailyMaximum);

  const slots = [];
  let next = 0;
  for (let date = dayOf(earliest); date <= rememberedDayOf(latest); date = addDays(date, 1)) {
    for (const start of isClosed(date) ? [] : startsOn(date, availability)) {
      while ((blocked[next]?.end ?? Infinity) <= start) next += 1;
      const isFree = start + minutes * MINUTE <= (blocked[next]?.start ?? Infinity);
      if (isFree && start >= earliest && start <= latest) slots.push(start);
    }
  }
  return slots;
}
