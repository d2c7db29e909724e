import ICAL from 'ical.js';
import { DAY, SECOND } from '../../../platform/clock';
import { cannotRead } from './problem';
import type { WallTime, Zones } from './zones';

/** A date or time as the calendar writes it. */
export interface Moment {
  wall: WallTime;
  isDate: boolean;
  zone?: string;
}

/** Days follow the wall clock, so one of them can have 23 or 25 hours. */
export interface Length {
  days: number;
  milliseconds: number;
}

/** Also takes a date that lacks its `VALUE=DATE`, to which ical.js adds "T::". */
export function momentOf(text: unknown, zone?: string): Moment {
  const [, date, time, utc] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d:\d\d)(Z)?|T::)?$/.exec(String(text)) ?? [];
  const wall = date ? Date.parse(`${date}T${time ?? '00:00:00'}Z`) : NaN;
  if (Number.isNaN(wall)) throw cannotRead('calendar-unreadable');
  return time ? { wall, isDate: false, zone: utc ? 'UTC' : zone } : { wall, isDate: true };
}

/** The values as they were parsed. Those that ical.js makes of them have lost a zone that it does not know. */
export function valuesOf(properties: ICAL.Property[]): { value: unknown; zone?: string }[] {
  return properties.flatMap((property) => {
    const [, { tzid }, , ...values] = property.toJSON() as [string, { tzid?: string }, string, ...unknown[]];
    return values.map((value) => ({ value, zone: tzid }));
  });
}

export const momentsOf = (event: ICAL.Component, name: string): Moment[] =>
  valuesOf(event.getAllProperties(name)).map(({ value, zone }) => momentOf(value, zone));

export function lengthOfDuration(text: unknown): Length {
  const { weeks, days, hours, minutes, seconds, isNegative } = ICAL.Duration.fromString(String(text));
  const milliseconds = ((hours * 60 + minutes) * 60 + seconds) * SECOND;
  return isNegative ? { days: 0, milliseconds: 0 } : { days: weeks * 7 + days, milliseconds };
}

/** A whole day without an end lasts that day, and a time without one takes no time. */
export function lengthUntil(start: Moment, end: Moment, { timeAt }: Zones): Length {
  if (start.isDate) return { days: Math.max(1, Math.ceil((end.wall - start.wall) / DAY)), milliseconds: 0 };
  return { days: 0, milliseconds: timeAt(end.wall, end.zone ?? start.zone) - timeAt(start.wall, start.zone) };
}
