import { DateTime } from 'luxon';
import { ACADEMY_ZONE } from '../../contracts/time-zone';

/** The time at which the academy's wall clock shows this. An hour that a clock change skips becomes the next. */
export const timeAt = ({ date, time }: { date: string; time: string }): number =>
  DateTime.fromISO(`${date}T${time}`, { zone: ACADEMY_ZONE }).toMillis();
