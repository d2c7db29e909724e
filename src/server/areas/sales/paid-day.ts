import { dayOf } from '../../../common/days';
import type { Row } from '../../platform/db/schema';

// When a cancelled subscription is paid up to. As for the rest of an order, its events are read as a set.

export type DatedEvent = Pick<
  Row<'payment_events'>,
  'provider' | 'meaning' | 'instalment' | 'occurred_on' | 'paid_until' | 'received_at'
>;

const paidDayOf = ({ paid_until, received_at }: DatedEvent) => paid_until ?? dayOf(received_at);

function isPaidAfter(end: DatedEvent, payment: DatedEvent): boolean {
  if (end.instalment > 0 && payment.instalment > end.instalment) return true;
  if (payment.occurred_on) return payment.occurred_on > paidDayOf(end);
  return end.instalment === 0 && payment.instalment > 1 && dayOf(payment.received_at) >= paidDayOf(end);
}

/** Where nothing tells which came first, she stays in. A cancellation is followed by its last paid day anyway. */
function isResumedAfter(end: DatedEvent, resumption: DatedEvent): boolean {
  const [ended, resumed] = [end.occurred_on, resumption.occurred_on];
  if (end.instalment > 0 && resumption.instalment > 0 && resumption.instalment !== end.instalment)
    return resumption.instalment > end.instalment;
  if (ended && resumed && ended !== resumed) return resumed > ended;
  return end.meaning === 'cancelled' || dayOf(resumption.received_at) >= dayOf(end.received_at);
}

/** A subscription that Stripe has deleted never goes on, so a payment that we hear of later was made before. */
const isOvertaken = (end: DatedEvent, events: DatedEvent[]) =>
  end.provider !== 'stripe' &&
  events.some(
    (each) =>
      (each.meaning === 'payment' && isPaidAfter(end, each)) ||
      (each.meaning === 'resumed' && isResumedAfter(end, each)),
  );

/** Null while it goes on, and after a cancellation that names no day. A day that the provider names outranks our own. */
export function lastPaidDay(events: DatedEvent[]): string | null {
  const ends = events.filter(
    (each) =>
      (each.meaning === 'last-paid-day' || (each.meaning === 'cancelled' && each.paid_until !== null)) &&
      !isOvertaken(each, events),
  );
  const named = ends.flatMap(({ paid_until }) => paid_until ?? []);
  return named.sort().at(-1) ?? ends.map(paidDayOf).sort()[0] ?? null;
}
