import { isKnownZone } from '../../../../common/own-zone';
import type { bookCall, changeBooking } from '../../../../contracts/coaching/booking';
import type { Input } from '../../../../contracts/contract';
import { HOUR } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import type { Catalog } from '../../content/catalog/catalog';
import { accessesOf } from '../../membership/audience';
import { enrolledIn, memberIn, readRules, requireAccess, type Member } from '../../membership/members';
import { editSchedule } from '../group-calls/plan';
import { inProgrammeOf, readOneToOneCalls } from '../one-to-one/calls';
import { refreshBusyTimes } from '../own-calendars/refresh';
import { readAvailability } from './availability';
import { tellBoth } from './mails';
import { readOffer, withinAccess, type RulesWithCatalog } from './offer';

type Call = Row<'one_to_one_calls'>;

const zoneColumn = (timeZone: string | undefined) => (timeZone && isKnownZone(timeZone) ? { time_zone: timeZone } : {});

/** The member in each of her programmes, or in the one that is named. */
export const inProgrammes = (member: Member, named?: number): Member[] =>
  named ? [enrolledIn(member, named)] : accessesOf(member).map(({ programmeId }) => memberIn(member, programmeId));

export async function findDue(db: Db, catalog: Catalog, candidates: Member[]): Promise<Member | undefined> {
  for (const member of candidates.filter(({ barrier }) => !barrier))
    if ((await readOneToOneCalls(db, catalog, member)).some(({ state }) => state === 'due')) return member;
  return undefined;
}

/** Returns the call's length. Only under the schedule's lock does the slot stay free until it is stored. */
async function requireSlot(
  trx: Db,
  member: Member,
  rules: RulesWithCatalog,
  { start, now, movingId }: { start: number; now: number; movingId?: number },
): Promise<number> {
  const { state, slots, minutes } = await readOffer(trx, rules.catalog, now, movingId);
  if (state !== 'open') throw refuse('booking-interrupted');
  if (!slots.includes(start) || withinAccess([start], member, rules).length === 0) throw refuse('slot-taken');
  return minutes;
}

export async function book(services: Services, caller: Member, wish: Input<typeof bookCall>): Promise<Call> {
  const { db, clock } = services;
  if (isAdministrator(caller)) throw refuse('not-a-customer');
  const candidates = inProgrammes(caller, wish.programme);
  if (candidates.every(({ barrier }) => barrier)) throw refuse('no-access');
  const rules = await readRules(db, clock());
  const requireDue = async (from: Db) => {
    const member = await findDue(from, rules.catalog, candidates);
    if (!member) throw refuse('no-call-due');
    return member;
  };
  // Asked twice, so that only somebody who can book makes us fetch the coach's calendar.
  await requireDue(db);
  await refreshBusyTimes(services);

  return editSchedule(db, async (trx) => {
    const [start, now] = [Date.parse(wish.startsAt), clock()];
    const member = await requireDue(trx);
    const call = await trx
      .insertInto('one_to_one_calls')
      .values({
        user_id: member.id,
        enrolment_id: member.enrolmentId,
        starts_at: start,
        minutes: await requireSlot(trx, member, rules, { start, now }),
        held: 0,
        topic: wish.topic ?? '',
        confirmed_at: now,
        ...zoneColumn(wish.timeZone),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await tellBoth(trx, services, call, { event: 'booked' });
    return call;
  });
}

/** A call of hers that has yet to begin. */
export async function readOwnCall(db: Db, { id: user_id }: Member, id: number, now: number): Promise<Call> {
  const own = db.selectFrom('one_to_one_calls').selectAll();
  const call = found(await own.where((eb) => eb.and({ id, user_id })).executeTakeFirst());
  if (call.held || call.starts_at <= now) throw refuse('call-over');
  return call;
}

/** A call that was booked elsewhere must also be changed there. */
async function requireChangeable(db: Db, call: Call, now: number): Promise<void> {
  const { changeHours } = await readAvailability(db);
  if (call.confirmed_at === null || now > call.starts_at - changeHours * HOUR) throw refuse('change-too-late');
}

export async function change(
  services: Services,
  caller: Member,
  id: number,
  { startsAt, topic, timeZone }: Input<typeof changeBooking>,
): Promise<Call> {
  const { db, clock } = services;
  const known = await readOwnCall(db, caller, id, clock());
  const member = inProgrammeOf(caller, known);
  requireAccess(member);
  const rules = await readRules(db, clock());
  const start = startsAt === undefined ? undefined : Date.parse(startsAt);
  if (start !== undefined) await refreshBusyTimes(services);

  return editSchedule(db, async (trx) => {
    const now = clock();
    const before = await readOwnCall(trx, caller, id, now);
    const isMoved = start !== undefined && start !== before.starts_at;
    if (isMoved) await requireChangeable(trx, before, now);
    const newTime = isMoved && {
      starts_at: start,
      minutes: await requireSlot(trx, member, rules, { start, now, movingId: id }),
      sequence: before.sequence + 1,
      confirmed_at: now,
    };
    const call = await trx
      .updateTable('one_to_one_calls')
      .set({ topic: topic ?? before.topic, ...zoneColumn(timeZone), ...newTime })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    if (isMoved) await tellBoth(trx, services, call, { event: 'moved', from: before.starts_at });
    return call;
  });
}

/** She needs no access for this: whoever is paused should be able to give the time back. */
export const cancel = (services: Services, caller: Member, id: number): Promise<void> =>
  editSchedule(services.db, async (trx) => {
    const call = await readOwnCall(trx, caller, id, services.clock());
    await requireChangeable(trx, call, services.clock());
    await trx.deleteFrom('one_to_one_calls').where('id', '=', id).execute();
    await tellBoth(trx, services, call, { event: 'cancelled' });
  });
