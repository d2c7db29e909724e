import { calendarProblems } from '../../../../common/calendar-problems';
import type { OwnCalendar } from '../../../../contracts/coaching/own-calendars';
import { DAY, isoTime } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { isStale, timesOf } from './busy-times';

const COUNTED_AHEAD = 28 * DAY;

/** What the coach is told about each of her calendars. */
export async function readOwnCalendars(db: Db, now: number): Promise<OwnCalendar[]> {
  const rows = await db.selectFrom('own_calendars').selectAll().orderBy('id').execute();
  return rows.map((row) => ({
    id: row.id,
    host: new URL(row.address).hostname,
    readAt: isoTime(row.read_at),
    busyCount: timesOf(row).filter(({ start, end }) => end > now && start < now + COUNTED_AHEAD).length,
    problem: row.problem ? calendarProblems[row.problem] : undefined,
    isStale: isStale(row, now),
  }));
}
