import { groupBy } from '../../../common/group-by';
import type { Order } from '../../../contracts/sales/purchases';
import type { Row } from '../../platform/db/schema';
import type { PayingOrder } from '../membership/follow-order';
import type { Meaning } from './message';
import { lastPaidDay, type DatedEvent } from './paid-day';

// Derives an order from its events. They are read as a set, so neither their order nor a repetition matters.

export type OrderEvent = DatedEvent &
  Pick<Row<'payment_events'>, 'reference' | 'transaction_id' | 'amount_cents' | 'price_cents'>;

export interface OrderFacts extends Pick<
  PayingOrder,
  'isPaid' | 'inDefault' | 'sawFirstPayment' | 'isJoinedMidway' | 'paidUntil'
> {
  state: Order['state'];
}

const only = (events: OrderEvent[], ...meanings: Meaning[]) =>
  events.filter(({ meaning }) => meanings.includes(meaning));

export const latestInstalment = (events: OrderEvent[], ...meanings: Meaning[]): number =>
  Math.max(-1, ...only(events, ...meanings).map(({ instalment }) => instalment));

/** Where the dates tell, a missed payment without a number is settled by any later payment. Else the numbers decide. */
function isSettled(missed: OrderEvent, events: OrderEvent[], waivedUpTo: number | null): boolean {
  if (missed.instalment <= (waivedUpTo ?? -1)) return true;
  const payments = only(events, 'payment', 'instalment');
  const missedOn = missed.occurred_on;
  if (missedOn && payments.some(({ occurred_on }) => occurred_on && occurred_on > missedOn)) return true;
  if (missedOn && payments.every(({ occurred_on }) => occurred_on && occurred_on < missedOn)) return false;
  return payments.some(({ instalment }) => instalment >= missed.instalment);
}

const isBehind = (events: OrderEvent[], waivedUpTo: number | null): boolean =>
  only(events, 'missed').some((missed) => !isSettled(missed, events, waivedUpTo));

/** The payments of each instalment, with what reverses them. A single payment has the number 0 or 1. */
function byInstalment(events: OrderEvent[]): OrderEvent[][] {
  const payments = only(events, 'payment');
  const numberOf = (event: OrderEvent) => {
    const paid = payments.find(({ transaction_id }) => transaction_id && transaction_id === event.transaction_id);
    return Math.max(1, (paid ?? event).instalment);
  };
  return [...groupBy(only(events, 'payment', 'refund', 'chargeback'), numberOf).values()];
}

/** A refund is whole unless the amounts show that some of the payment stays. */
function isRefunded(instalment: OrderEvent[]): boolean {
  const refunds = only(instalment, 'refund');
  if (refunds.length === 0) return false;
  const paid = only(instalment, 'payment').flatMap(({ amount_cents }) => amount_cents ?? []);
  const price = Math.max(...(paid.length > 0 ? paid : refunds.map(({ price_cents }) => price_cents ?? 0)));
  return refunds.reduce((sum, { amount_cents }) => sum + (amount_cents ?? Infinity), 0) >= price;
}

/** Each chargeback takes one payment back, so the instalment is repaid once it has had more payments than those. */
function isChargedBack(instalment: OrderEvent[]): boolean {
  const chargebacks = only(instalment, 'chargeback');
  const paymentIds = new Set(
    only(instalment, 'payment', 'chargeback').flatMap(({ transaction_id }) => transaction_id ?? []),
  );
  return chargebacks.length > 0 && paymentIds.size <= chargebacks.length;
}

/** Without the id of the payment that was charged back, this payment may be that one repeated, or a new one. */
export const mayBeRepayment = (events: OrderEvent[], payment: OrderEvent): boolean =>
  byInstalment(events).some(
    (instalment) =>
      instalment.includes(payment) &&
      isChargedBack(instalment) &&
      only(instalment, 'chargeback').some(({ transaction_id }) => !transaction_id),
  );

function isDisputed(events: OrderEvent[]): boolean {
  const isSame = (a: OrderEvent, b: OrderEvent) =>
    a.reference === b.reference && (!a.transaction_id || !b.transaction_id || a.transaction_id === b.transaction_id);
  const won = only(events, 'dispute-won');
  return only(events, 'dispute', 'dispute-lost').some((dispute) => !won.some((outcome) => isSame(outcome, dispute)));
}

export function deriveOrder(events: OrderEvent[], waivedUpTo: number | null): OrderFacts {
  const purchases = only(events, 'payment', 'signup');
  const isPaid = purchases.length > 0;
  const sawFirstPayment = purchases.some(({ instalment }) => instalment <= 1);
  const sawCheckout = only(events, 'pending').length > 0;
  // A checkout whose very first payment fails has given nothing that could be held.
  const isHeld = (isPaid || !sawCheckout) && isBehind(events, waivedUpTo);
  const instalments = byInstalment(events);
  const isTakenBack = instalments.some(isChargedBack) || isDisputed(events);

  let state: Order['state'] = isPaid ? 'paid' : 'unpaid';
  if (isHeld) state = 'on-hold';
  if (isTakenBack || instalments.some(isRefunded)) state = 'refunded';
  return {
    state,
    isPaid,
    sawFirstPayment,
    paidUntil: lastPaidDay(events),
    inDefault: isHeld || (isTakenBack && only(events, 'missed').length > 0),
    isJoinedMidway:
      !sawFirstPayment &&
      !sawCheckout &&
      only(events, 'payment', 'signup', 'missed').some(({ instalment }) => instalment > 1),
  };
}

const GRANT_STATES = { unpaid: 'good', paid: 'good', 'on-hold': 'held', refunded: 'ended' } as const;

export const asPayingOrder = (
  { id, package_id }: Pick<Row<'orders'>, 'id' | 'package_id'>,
  facts: OrderFacts,
): PayingOrder => ({
  ...facts,
  id,
  packageId: package_id,
  state: GRANT_STATES[facts.state],
});
