import { formatDay } from '../../../../common/german';
import type { Module } from '../../../../contracts/content/content';
import type { SessionUser } from '../../../../contracts/learning/session';

type Waiter = Pick<SessionUser, 'pack' | 'order' | 'opensOn'>;

/** Keeps "8. Januar" on one line. */
export const formatOpeningDay = (day: string): string => formatDay(day).replace('. ', '.\u00a0');

/** "Öffnet sich am …", for a module whose day is still to come. */
export function openingNote({ opensOn }: Waiter, { id }: Module): string | undefined {
  const day = opensOn?.[id];
  return day && `Öffnet sich am ${formatOpeningDay(day)}`;
}

/** The module with which she goes on once its day has come. */
export function nextOpening({ pack, order, opensOn }: Waiter): { module: Module; day: string } | undefined {
  const waiting = pack.modules.flatMap((module) => {
    const day = opensOn?.[module.id];
    return day ? { module, day } : [];
  });
  return (order === 'free' ? waiting.toSorted((a, b) => a.day.localeCompare(b.day)) : waiting)[0];
}
