import { HOUR } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import type { Span } from '../spans';

/** A provider's short outage closes nothing. After this long, she may well have entered something that we lack. */
const STALE_AFTER = HOUR;

type Stored = Pick<Row<'own_calendars'>, 'busy' | 'read_at'>;

export const asStored = (times: Span[]): string => JSON.stringify(times.map(({ start, end }) => [start, end]));

export const timesOf = ({ busy }: Stored): Span[] =>
  (JSON.parse(busy) as [number, number][]).map(([start, end]) => ({ start, end }));

/** A calendar is also stale if it was read in the future, by a clock that has since been put right. */
export const isStale = ({ read_at }: Stored, now: number): boolean => Math.abs(now - read_at) > STALE_AFTER;

/** What her own calendars held when they were last read. With none, nothing is busy or stale. */
export async function readBusyTimes(db: Db, now: number): Promise<{ times: Span[]; isStale: boolean }> {
  const calendars = await db.selectFrom('own_calendars').select(['busy', 'read_at']).execute();
  return { times: calendars.flatMap(timesOf), isStale: calendars.some((calendar) => isStale(calendar, now)) };
}
