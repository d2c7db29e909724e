import { counted, formatNumber } from '../../common/amounts';
import { formatter } from '../../common/german';
import { ACADEMY_ZONE } from '../../common/time-zone';

export { counted, formatBytes, formatNumber, formatSecond } from '../../common/amounts';

const mediumDate = formatter({ dateStyle: 'medium' });
export const formatTime = formatter({ timeStyle: 'short' });
export const formatClock = (now: Date): string => `${mediumDate(now)} | ${formatTime(now)}`;

export const formatDayAndMonth = formatter({ day: 'numeric', month: 'long', timeZone: ACADEMY_ZONE });

/** Formats a date and time in the reader's time zone. */
export const formatMoment = formatter({ dateStyle: 'medium', timeStyle: 'short' });

/** Formats a day given as YYYY-MM-DD, which has no time zone. */
export const formatShortDay = formatter({ dateStyle: 'short', timeZone: 'UTC' });

export const formatList = (items: string[]): string =>
  [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' und ');

const wholeMinutes = (seconds: number): number => Math.max(1, Math.round(seconds / 60));

export const formatMinutes = (seconds: number): string => `${wholeMinutes(seconds)}\u00a0Min.`;

export const mailtoLink = (address: string): string => `mailto:${encodeURIComponent(address).replace('%40', '@')}`;

export const telLink = (number: string): string => `tel:${number.replace(/\(0\)|[^\d+]/g, '')}`;

export function formatTimeLeft(seconds: number): string {
  if (seconds < 60) return 'Weniger als 1 Minute';
  const minutes = Math.round(seconds / 60);
  return minutes < 90
    ? `Noch etwa ${counted(minutes, 'Minute', 'Minuten')}`
    : `Noch etwa ${formatNumber(Math.round(minutes / 30) / 2)} Stunden`;
}
