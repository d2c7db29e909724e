import { formatDay, formatter } from './german';

interface Rhythm {
  /** The first call's day. */
  date: string;
  time: string;
  /** 0 for a single event. */
  everyWeeks: number;
  lastDay?: string | null;
}

const formatWeekday = formatter({ weekday: 'long', timeZone: 'UTC' });

/** "Jeden Dienstag um 19:00 Uhr", or "Alle 2 Wochen am Dienstag um 19:00 Uhr". */
export const formatRepetition = ({ date, time, everyWeeks }: Rhythm): string =>
  `${everyWeeks === 1 ? 'Jeden' : `Alle ${everyWeeks} Wochen am`} ${formatWeekday(date)} um ${time} Uhr`;

/** The same with its first and last day, or the day and time of a single event. */
export function formatRhythm(rhythm: Rhythm): string {
  const { date, time, everyWeeks, lastDay } = rhythm;
  if (everyWeeks === 0) return `${formatWeekday(date)}, ${formatDay(date)}, ${time} Uhr`;
  const days = lastDay ? `vom ${formatDay(date)} bis ${formatDay(lastDay)}` : `ab ${formatDay(date)}`;
  return `${formatRepetition(rhythm)}, ${days}`;
}
