import type { BookingPage } from '../../../../contracts/coaching/booking';
import { DAY, MINUTE } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { memoize } from '../../../platform/memoize';
import { rememberedDayOf } from '../../../platform/wall-clock';
import type { Catalog } from '../../content/catalog/catalog';
import { deriveAccess } from '../../membership/access';
import type { Member } from '../../membership/members';
import type { Rules } from '../../membership/model';
import { readCallPlans } from '../group-calls/plan';
import { upcomingCalls } from '../group-calls/schedule';
import { readBusyTimes } from '../own-calendars/busy-times';
import type { Span } from '../spans';
import { hasHours, readAvailability } from './availability';
import { freeSlots } from './slots';

export type RulesWithCatalog = Rules & { catalog: Catalog };

interface Offer extends Pick<BookingPage, 'state' | 'minutes' | 'changeHours'> {
  slots: number[];
}

export const spanOf = ({ starts_at, minutes }: Pick<Row<'one_to_one_calls'>, 'starts_at' | 'minutes'>): Span => ({
  start: starts_at,
  end: starts_at + minutes * MINUTE,
});

/** The one-to-one calls that can still matter at `time`: those of its day, and all later ones. */
export const callsFrom = (db: Db, time: number, exceptId = 0) =>
  db
    .selectFrom('one_to_one_calls')
    .select(['starts_at', 'minutes', 'held', 'confirmed_at'])
    .where('starts_at', '>', time - 2 * DAY)
    .where('undated', '=', 0)
    .where('id', '!=', exceptId);

async function readGroupCalls(db: Db, catalog: Catalog, now: number, weeks: number): Promise<Span[]> {
  const hasWeeklyCall = catalog.packages.some(({ details }) => details.includes.calls);
  // A call of a later week may have been moved forward.
  return (await readCallPlans(db))
    .filter(({ series }) => series !== undefined || hasWeeklyCall)
    .flatMap((plan) => upcomingCalls(plan, now - DAY, weeks + 2))
    .filter(({ state }) => state !== 'cancelled')
    .map(({ startsAt, endsAt }) => ({ start: Date.parse(startsAt), end: Date.parse(endsAt) }));
}

/** What anybody could book now. The call that is being moved is in nobody's way. */
export async function readOffer(db: Db, catalog: Catalog, now: number, movingId?: number): Promise<Offer> {
  const availability = await readAvailability(db);
  const { minutes, changeHours, weeksAhead } = availability;
  if (!hasHours(availability)) return { state: 'off', minutes, changeHours, slots: [] };
  const busy = await readBusyTimes(db, now);
  if (busy.isStale) return { state: 'interrupted', minutes, changeHours, slots: [] };
  const calls = (await callsFrom(db, now, movingId).execute()).map(spanOf);
  const others = [...busy.times, ...(await readGroupCalls(db, catalog, now, weeksAhead))];
  return { state: 'open', minutes, changeHours, slots: freeSlots(availability, { calls, others }, now) };
}

/** The slots on days on which she will still have access to her programme, as far as is known today. */
export function withinAccess(slots: number[], member: Member, rules: Rules): number[] {
  if (member.barrier) return [];
  const barrierOn = memoize(
    (today: string) => deriveAccess(member.enrolments, { ...rules, today }, member.programmeId).barrier ?? '',
  );
  return slots.filter((start) => !barrierOn(rememberedDayOf(start)));
}
