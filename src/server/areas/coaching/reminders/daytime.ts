import { wallClockAt } from '../../../../common/days';

const DAYTIME = { from: '09:00', to: '20:00' };

/** Mails that no hour is set for are queued only then, by the academy's clock. */
export function isDaytime(now: number): boolean {
  const { time } = wallClockAt(now);
  return time >= DAYTIME.from && time < DAYTIME.to;
}
