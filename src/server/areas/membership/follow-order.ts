import { daysBetween } from '../../../common/days';
import type { GrantState } from '../../../contracts/membership/enrolments';
import { flag } from '../../platform/db/columns';
import { deriveAccess, inProgramme, mainEnrolment, type Access } from './access';
import { isGivenByHand, isTied } from './grants';
import { newEnrolment, newGrant, packageOf, withChanged } from './model';
import type { Command, Enrolment, Grant, Rules } from './model';
import { needsOwnTerm } from './own-term';
import { endAfter, grantOfTerm, hasLapsed, regularEnd, termOf } from './term';

/** What membership needs to know of an order. `sales` derives it from the order's events. */
export interface PayingOrder {
  id: number;
  /** Null while it has not been applied. It can then only be tied to what she has. */
  packageId: number | null;
  state: GrantState;
  /** Something was paid, so it gives its package. */
  isPaid: boolean;
  inDefault: boolean;
  sawFirstPayment: boolean;
  /** We have seen later instalments, but never the first payment. */
  isJoinedMidway: boolean;
  /** The last paid day, once its subscription is cancelled. */
  paidUntil: string | null;
}

const paidBy = (order: PayingOrder) => ({
  order_id: order.id,
  state: order.state,
  in_default: flag(order.inDefault),
  paid_until: order.paidUntil,
});
const UNTIED = { order_id: null, state: 'good', in_default: 0, paid_until: null } as const;

export const allGrants = (enrolments: Enrolment[]): Grant[] => enrolments.flatMap(({ grants }) => grants);

const withGrants = (enrolments: Enrolment[], which: (grant: Grant) => boolean, change: Partial<Grant>) =>
  enrolments.map((each) => ({
    ...each,
    grants: each.grants.map((grant) => (which(grant) ? { ...grant, ...change } : grant)),
  }));

/** Whether this purchase begins a term of its own, or else joins her main enrolment. */
function beginsTerm(grant: Grant, { barrier, status, term }: Access): boolean {
  if (barrier === 'refunded') return true;
  // A subscription ends by itself, so it shares its term with no other purchase.
  if (grant.length_unit === 'while-paid' || term.whilePaid) return true;
  // A later instalment of an order from before our time is no new purchase.
  if (!grant.saw_first_payment) return false;
  const replacesHeldOrder = barrier === 'payment-missed' && endAfter(grant.granted_on, grant) >= term.end;
  return replacesHeldOrder || term.daysLeft < 0 || status === 'completed' || term.accessEndsOn !== undefined;
}

/**
 * A purchase that joins a term counts from the term's start, and keeps the days that bridge an upgrade after the term.
 * By itself it must still reach as far as the term does now, within its own length. Else a refund of the older order
 * would end what she has just bought.
 */
function joining(enrolment: Enrolment, grant: Grant): Grant {
  const today = grant.granted_on;
  const bridged = { ...grant, catch_up_days: grantOfTerm(enrolment).catch_up_days };
  const reached = regularEnd({ ...enrolment, grants: [bridged] }, today);
  const missing = Math.min(
    daysBetween(reached, regularEnd(enrolment, today)),
    daysBetween(reached, endAfter(today, grant)),
  );
  return { ...bridged, catch_up_days: bridged.catch_up_days + Math.max(0, missing) };
}

function addPurchase(enrolments: Enrolment[], grant: Grant, rules: Rules): Enrolment[] {
  const details = packageOf(rules, grant.package_id);
  const { programmeId } = details;
  const access =
    inProgramme(enrolments, programmeId).length > 0 ? deriveAccess(enrolments, rules, programmeId) : undefined;
  if (!access || beginsTerm(grant, access) || needsOwnTerm(enrolments, rules, details)) {
    const begun = newEnrolment(enrolments, programmeId, grant.granted_on, { ...grant, catch_up_days: 0 });
    // A payment never lifts the coach's pause.
    return [...enrolments, { ...begun, paused_since: access?.term.pausedSince ?? null }];
  }
  const main = mainEnrolment(enrolments, rules, programmeId);
  return withChanged(enrolments, main.id, { grants: [...main.grants, joining(main, grant)] });
}

/** A first payment that arrives after a later instalment may show that the order belongs to another term after all. */
function reconsiderPurchase(enrolments: Enrolment[], grant: Grant, rules: Rules): Enrolment[] {
  const rest = enrolments.map((each) => ({ ...each, grants: each.grants.filter(({ id }) => id !== grant.id) }));
  if (rest.some(({ grants }) => grants.length === 0)) return enrolments;
  const then = { ...rules, today: grant.granted_on };
  const without = deriveAccess(rest, then, packageOf(rules, grant.package_id).programmeId);
  const isInMain = mainEnrolment(enrolments, then, without.programmeId).grants.some(({ id }) => id === grant.id);
  const belongsElsewhere = without.barrier !== 'refunded' && (beginsTerm(grant, without) || !isInMain);
  return belongsElsewhere ? addPurchase(rest, grant, then) : enrolments;
}

/** The grant for which an order from before our time is taken to pay: one by hand, of the order's very package. */
function grantPaidBy(enrolments: Enrolment[], order: PayingOrder): Grant | undefined {
  if (!order.isJoinedMidway) return undefined;
  return enrolments
    .filter(({ grants }) => grants.findLast(({ source }) => source !== 'order')?.package_id === order.packageId)
    .flatMap(({ grants }) => grants)
    .findLast((grant) => isGivenByHand(grant) && !isTied(grant) && !grant.tie_decided);
}

/** A subscription that goes on after it had run out takes her on again, as a new purchase would. */
const withReturn = (enrolments: Enrolment[], order: PayingOrder, today: string): Enrolment[] =>
  enrolments.map((each) => {
    const goesOn =
      !order.paidUntil && each.grants.some(({ order_id, paid_until }) => order_id === order.id && paid_until);
    return goesOn && hasLapsed(termOf(each, today)) ? { ...each, status: 'active' } : each;
  });

/** Brings her enrolments in line with an order as it now stands. Running it again changes nothing. */
export const followOrder =
  (order: PayingOrder): Command =>
  (before, rules) => {
    const isPaidByIt = ({ order_id }: Grant) => order_id === order.id;
    const isWronglyTied = (grant: Grant) =>
      isPaidByIt(grant) && isTied(grant) && !grant.tie_decided && order.sawFirstPayment;
    const untied = withGrants(before, isWronglyTied, UNTIED);
    const enrolments = withGrants(withReturn(untied, order, rules.today), isPaidByIt, paidBy(order));

    const own = allGrants(enrolments).find((grant) => isPaidByIt(grant) && grant.source === 'order');
    if (own && order.sawFirstPayment && !own.saw_first_payment) {
      const seen = { saw_first_payment: 1 } as const;
      const marked = withGrants(enrolments, ({ id }) => id === own.id, seen);
      return reconsiderPurchase(marked, { ...own, ...seen }, rules);
    }
    if (allGrants(enrolments).some(isPaidByIt) || order.packageId === null) return enrolments;

    const toTie = grantPaidBy(enrolments, order);
    if (toTie) return withGrants(enrolments, ({ id }) => id === toTie.id, paidBy(order));
    if (!order.isPaid) return enrolments;
    const grant = newGrant(enrolments, packageOf(rules, order.packageId), {
      ...paidBy(order),
      source: 'order',
      granted_on: rules.today,
      saw_first_payment: flag(order.sawFirstPayment),
    });
    return addPurchase(enrolments, grant, rules);
  };

/** The grant that the coach can tie to an order: the latest in that programme that she or an import gave. */
export const tieableGrant = (enrolments: Enrolment[], programmeId: number): Grant | undefined =>
  allGrants(inProgramme(enrolments, programmeId)).findLast(isGivenByHand);

/** From now on, what the coach or an import gave her stands and falls with this order. */
export const tieToOrder =
  (order: PayingOrder, programmeId: number): Command =>
  (enrolments) => {
    const grant = tieableGrant(enrolments, programmeId);
    return withGrants(enrolments, ({ id }) => id === grant?.id, { ...paidBy(order), tie_decided: 1 });
  };

/** She has that grant for free again. Follow the order afterwards, since it may now give one of its own. */
export const untieFromOrder =
  (orderId: number): Command =>
  (enrolments) =>
    withGrants(enrolments, (grant) => isTied(grant) && grant.order_id === orderId, { ...UNTIED, tie_decided: 1 });
