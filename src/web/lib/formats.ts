import { ACADEMY_ZONE } from '../../contracts/time-zone';

function formatter(options: Intl.DateTimeFormatOptions) {
  let format: Intl.DateTimeFormat | undefined;
  return (time: Date | string) => (format ??= new Intl.DateTimeFormat('de-DE', options)).format(new Date(time));
}

const mediumDate = formatter({ dateStyle: 'medium' });
const shortTime = formatter({ timeStyle: 'short' });
export const formatClock = (now: Date): string => `${mediumDate(now)} | ${shortTime(now)}`;

export const formatCallDay = formatter({ weekday: 'long', day: 'numeric', month: 'long', timeZone: ACADEMY_ZONE });
export const formatCallWeekday = formatter({ weekday: 'long', timeZone: ACADEMY_ZONE });
export const formatCallTime = formatter({ timeStyle: 'short', timeZone: ACADEMY_ZONE });

/** For a day written as YYYY-MM-DD, which has no time zone. */
export const formatDay = formatter({ dateStyle: 'long', timeZone: 'UTC' });

export const formatNumber = (value: number): string => value.toLocaleString('de-DE');

export const counted = (count: number, one: string, many: string): string =>
  `${formatNumber(count)}\u00a0${count === 1 ? one : many}`;

export const wholeMinutes = (seconds: number): number => Math.max(1, Math.round(seconds / 60));

export const formatList = (items: string[]): string => new Intl.ListFormat('de').format(items);

export const fullName = (person: { firstname: string; lastname: string; username: string }): string =>
  `${person.firstname} ${person.lastname}`.trim() || person.username;

export function mailtoLink(address: string, subject?: string): string {
  const recipient = encodeURIComponent(address).replace('%40', '@');
  return `mailto:${recipient}${subject ? `?subject=${encodeURIComponent(subject)}` : ''}`;
}
