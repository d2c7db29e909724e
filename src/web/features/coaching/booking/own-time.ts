import { addDays } from '../../../../common/days';
import { formatter } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import { mondayOf, weekdayOf } from '../../../../common/weeks';

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Without a leading zero, unlike `formatTime`. */
export const formatSlotTime = formatter({ hour: 'numeric', minute: '2-digit' });
export const formatWeekday = formatter({ weekday: 'long' });

// The Swedish locale formats dates as ISO 8601 does.
const ownCalendar = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short' });
export const ownDayOf = (time: string): string => ownCalendar.format(new Date(time));

export interface OfferedDay {
  /** YYYY-MM-DD on her own calendar. */
  date: string;
  times: string[];
}

/** The weeks that have a free time, each from Monday to Friday and with any day of the weekend that is ever offered. */
export function weeksOf(times: string[]): OfferedDay[][] {
  const byDay = groupBy(times, ownDayOf);
  const dates = [...byDay.keys()];
  const weekdays = [1, 2, 3, 4, 5, 6, 7].filter((day) => day <= 5 || dates.some((date) => weekdayOf(date) === day));
  return [...new Set(dates.map(mondayOf))].map((monday) =>
    weekdays.map((day) => addDays(monday, day - 1)).map((date) => ({ date, times: byDay.get(date) ?? [] })),
  );
}
