import * as contracts from '../../../../contracts/coaching/booking';
import { isoTime } from '../../../platform/clock';
import type { Row } from '../../../platform/db/schema';
import { route, type Route } from '../../../platform/http/route';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { packageById } from '../../content/catalog/catalog';
import { callingMember, enrolledIn, readRules, type Member } from '../../membership/members';
import { inProgrammeOf, readOwnOneToOneCalls } from '../one-to-one/calls';
import { readAvailability } from './availability';
import { book, cancel, change, findDue, inProgrammes, readOwnCall } from './bookings';
import { saveHours } from './hours';
import { readOffer, withinAccess, type RulesWithCatalog } from './offer';

const presentSlots = (slots: number[]) => slots.map((start) => ({ startsAt: isoTime(start) }));
const presentBooking = ({ id, starts_at }: Row<'one_to_one_calls'>) => ({ id, startsAt: isoTime(starts_at) });

export function bookingRoutes(services: Services): Route[] {
  const { db, clock } = services;

  /** The programme from which she would book now or, with no call due, later. */
  async function bookingIn(caller: Member, { catalog }: RulesWithCatalog): Promise<Member | undefined> {
    const withCalls = inProgrammes(caller).filter(
      ({ barrier, packageId }) => !barrier && packageById(catalog, packageId).details.oneToOnePlan.length > 0,
    );
    return (await findDue(db, catalog, withCalls)) ?? withCalls[0];
  }

  return [
    route(contracts.getAvailability, () => readAvailability(db)),

    route(contracts.saveAvailability, ({ input }) => saveHours(services, input)),

    route(contracts.listSlots, async ({ caller }) => {
      const rules = await readRules(db, clock());
      const { slots } = await readOffer(db, rules.catalog, clock());
      if (isAdministrator(caller.user)) return presentSlots(slots);
      const member = await bookingIn(await callingMember(services, caller), rules);
      return presentSlots(member ? withinAccess(slots, member, rules) : []);
    }),

    route(contracts.getBookingPage, async ({ caller, params }) => {
      const member = enrolledIn(await callingMember(services, caller), params.id);
      const rules = await readRules(db, clock());
      const calls = await readOwnOneToOneCalls(db, rules.catalog, member);
      const { slots, ...offer } = await readOffer(db, rules.catalog, clock());
      const isDue = calls.some(({ state }) => state === 'due');
      return { ...offer, calls, slots: presentSlots(isDue ? withinAccess(slots, member, rules) : []) };
    }),

    route(contracts.listSlotsForMoving, async ({ caller, params }) => {
      const member = await callingMember(services, caller);
      const call = await readOwnCall(db, member, params.id, clock());
      const rules = await readRules(db, clock());
      const { slots } = await readOffer(db, rules.catalog, clock(), call.id);
      const others = slots.filter((start) => start !== call.starts_at);
      return presentSlots(withinAccess(others, inProgrammeOf(member, call), rules));
    }),

    route(contracts.bookCall, async ({ caller, input }) =>
      presentBooking(await book(services, await callingMember(services, caller), input)),
    ),

    route(contracts.changeBooking, async ({ caller, params, input }) =>
      presentBooking(await change(services, await callingMember(services, caller), params.id, input)),
    ),

    route(contracts.cancelBooking, async ({ caller, params }) =>
      cancel(services, await callingMember(services, caller), params.id),
    ),
  ];
}
