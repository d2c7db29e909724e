import type { Order } from '../../../contracts/sales/purchases';
import type { Db, Row } from '../../platform/db/schema';
import { packageById, type Catalog } from '../content/catalog/catalog';
import type { Membership } from '../membership/access';
import { accessesOf } from '../membership/audience';
import { allGrants, tieableGrant } from '../membership/follow-order';
import { isTied } from '../membership/grants';
import type { Member } from '../membership/members';
import type { Rules } from '../membership/model';
import { deriveOrder } from './order-state';
import { eventsOfOrder, isUnapplied, ordersOf, presentOrder } from './orders';
import { grantOfOrder } from './outcome';
import { readEndedSubscriptions } from './subscriptions';

// Access from the coach or an import is free of every order, unless it is tied to one. It then stands and falls with it.

export const isTiedTo = ({ enrolments }: Membership, orderId: number): boolean =>
  allGrants(enrolments).some((grant) => isTied(grant) && grant.order_id === orderId);

const programmeOfOrder = (catalog: Rules['catalog'], { package_id }: Row<'orders'>): number | undefined =>
  package_id ? packageById(catalog, package_id).details.programmeId : undefined;

/** The programmes in which her access can be tied to the order, the main one first. An order with a package has its own. */
export function tieableProgrammes(membership: Membership, order: Row<'orders'>, catalog: Rules['catalog']): number[] {
  if (order.dismissed) return [];
  const own = programmeOfOrder(catalog, order);
  return accessesOf(membership)
    .map(({ programmeId }) => programmeId)
    .filter((programmeId) => {
      const grant = tieableGrant(membership.enrolments, programmeId);
      return programmeId === (own ?? programmeId) && grant !== undefined && !isTied(grant);
    });
}

/** Newest first, each with what the coach can do about it. */
export async function readOrdersOfCustomer(db: Db, member: Member, catalog: Catalog): Promise<Order[]> {
  const rows = await ordersOf(db, member).selectAll().orderBy('id', 'desc').execute();
  const ended = await readEndedSubscriptions(db, member.id);
  const waivedIds: number[] = [];
  for (const { id, state, waived_up_to } of rows) {
    if (waived_up_to === null || state === 'on-hold') continue;
    if (deriveOrder(await eventsOfOrder(db, id), null).state === 'on-hold') waivedIds.push(id);
  }
  return rows.map((row) => ({
    ...presentOrder(catalog, row),
    programmeId: grantOfOrder(member, row.id)?.programmeId ?? programmeOfOrder(catalog, row),
    subscriptionEnded: ended.some(({ orderId }) => orderId === row.id) || undefined,
    waived: waivedIds.includes(row.id) || undefined,
    tie: isTiedTo(member, row.id)
      ? 'tied'
      : tieableProgrammes(member, row, catalog).length > 0
        ? 'possible'
        : undefined,
    canApply: isUnapplied(row) || undefined,
  }));
}
