import { DateTime } from 'luxon';
import { ACADEMY_ZONE } from '../../../contracts/time-zone';
import { HOUR } from '../../platform/clock';

const THURSDAY_EVENING = { weekday: 4, hour: 20, minute: 0, second: 0, millisecond: 0 } as const;
const TOPIC_NOTICE = 24 * HOUR;
/** A call stays the next one while it runs, for those who join late. */
const CALL_LENGTH = 2 * HOUR;

export function nextGroupCall(now: number): { startsAt: string; topicsDueAt: string } {
  const thisWeek = DateTime.fromMillis(now, { zone: ACADEMY_ZONE }).set(THURSDAY_EVENING);
  const start = (thisWeek.toMillis() + CALL_LENGTH > now ? thisWeek : thisWeek.plus({ weeks: 1 })).toMillis();
  return { startsAt: new Date(start).toISOString(), topicsDueAt: new Date(start - TOPIC_NOTICE).toISOString() };
}
