import type { OneToOneCall } from '../../contracts/coaching/one-to-one';

export function dueWhen({ afterModule, extra }: Pick<OneToOneCall, 'afterModule' | 'extra'>): string {
  if (extra) return 'zusätzlich';
  return afterModule ? `nach Modul\u00a0${afterModule}` : 'am Ende';
}

export const isAhead = (time = ''): boolean => Date.parse(time) > Date.now();

export type ComingCall = OneToOneCall & { id: number; startsAt: string };

/** The booked calls that have not ended. A start page from before an update knows no length. */
export const comingCalls = (calls: OneToOneCall[], now = Date.now()): ComingCall[] =>
  calls.filter(
    (call): call is ComingCall =>
      call.state === 'booked' && Date.parse(call.startsAt ?? '') + (call.minutes ?? 60) * 60_000 > now,
  );
