import { HOUR } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';

/** A provider's short outage closes nothing. After this long, she may well have entered something that we lack. */
const STALE_AFTER = HOUR;

export interface BusyTime {
  start: number;
  end: number;
}

/** What her own calendars held when they were last read. With none, nothing is busy or stale. */
export async function readBusyTimes(db: Db, now: number): Promise<{ times: BusyTime[]; isStale: boolean }> {
  const calendars = await db.selectFrom('own_calendars').select(['busy', 'read_at']).execute();
  return {
    times: calendars.flatMap(({ busy }) =>
      (JSON.parse(busy) as [number, number][]).map(([start, end]) => ({ start, end })),
    ),
    isStale: calendars.some(({ read_at }) => Math.abs(now - read_at) > STALE_AFTER),
  };
}
