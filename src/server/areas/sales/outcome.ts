import type { Row } from '../../platform/db/schema';
import { deriveAccess, inProgramme, isClosedForPayment, type Access, type Membership } from '../membership/access';
import { allGrants } from '../membership/follow-order';
import { rankOfGrant } from '../membership/grants';
import type { MembershipChange } from '../membership/members';
import { packageOf, type Rules } from '../membership/model';

export type Outcome = Row<'payment_events'>['outcome'];

/** The grant that the order gives, or else the one that is tied to it, with the programme of its enrolment. */
export function grantOfOrder({ enrolments }: Membership, orderId: number) {
  const paidByIt = enrolments.flatMap(({ programme_id, grants }) =>
    grants.filter(({ order_id }) => order_id === orderId).map((grant) => ({ ...grant, programmeId: programme_id })),
  );
  return paidByIt.find(({ source }) => source === 'order') ?? paidByIt[0];
}

function outcomeOfAccessChange(
  had: Access,
  has: Access,
  isNewGrant: boolean,
  rankOf: (access: Access) => number,
): Outcome | undefined {
  if (has.barrier === 'refunded') return had.barrier === 'refunded' ? 'unchanged' : 'ended';
  if (has.barrier === 'payment-missed') return had.barrier === 'payment-missed' ? 'unchanged' : 'held';
  if (isClosedForPayment(had.barrier)) return isNewGrant ? 'bought-anew' : 'released';
  const rise = rankOf(has) - rankOf(had);
  if (rise < 0 && has.heldPackageId) return 'upgrade-held';
  if (rise < 0 || has.term.end < had.term.end) return 'taken-back';
  if (rise > 0 || has.term.end > had.term.end) return isNewGrant ? 'upgraded' : 'restored';
  return undefined;
}

/** Names what following an order has done to her access. Undefined when none of her grants depends on the order. */
export function outcomeOf({ before, after }: MembershipChange, orderId: number, rules: Rules): Outcome | undefined {
  const grant = grantOfOrder(after, orderId);
  if (!grant) return undefined;
  const has = deriveAccess(after.enrolments, rules, grant.programmeId);
  if (!before) return has.barrier === 'refunded' ? 'ended' : 'created';
  const begun = inProgramme(before.enrolments, grant.programmeId).length > 0 ? 'renewed' : 'added';
  if (after.enrolments.length > before.enrolments.length) return grant.state === 'ended' ? 'unchanged' : begun;

  const earlier = grantOfOrder(before, orderId);
  if (
    grant.length_unit === 'while-paid' &&
    grant.state !== 'ended' &&
    earlier &&
    grant.paid_until !== earlier.paid_until
  )
    return grant.paid_until ? 'cancelled' : 'continued';
  const isNewGrant = grant.source === 'order' && earlier?.source !== 'order';
  const rankOf = ({ grantId, packageId }: Access) => {
    const giving = allGrants(after.enrolments).find(({ id }) => id === grantId);
    return giving ? rankOfGrant(rules, giving) : packageOf(rules, packageId).rank;
  };
  const change = outcomeOfAccessChange(
    deriveAccess(before.enrolments, rules, grant.programmeId),
    has,
    isNewGrant,
    rankOf,
  );
  if (change) return change;
  if (grant.state !== 'good') return grant.state === earlier?.state || has.barrier ? 'unchanged' : 'kept';
  return isNewGrant && grant.saw_first_payment ? 'already-covered' : 'unchanged';
}
