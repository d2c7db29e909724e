import { createHmac } from 'node:crypto';
import * as z from 'zod/mini';
import { dayOf } from '../../../../common/days';
import { stripeEventTypes } from '../../../../contracts/sales/purchases';
import { SECOND } from '../../../platform/clock';
import { isSameSecret } from '../../../platform/secrets';
import { splitName } from '../../accounts/person-name';
import { cleanText, type Meaning, type PaymentMessage } from '../message';

const TOLERANCE = 300 * SECOND;

/** Stripe's objects differ between API versions, so whatever does not fit counts as absent. */
const perhaps = <Schema extends z.ZodMiniType>(schema: Schema) => z.catch(z.nullish(schema), undefined);
const text = perhaps(z.string());
const address = perhaps(z.object({ line1: text, line2: text, postal_code: text, city: text, country: text }));
const contact = perhaps(z.object({ email: text, name: text, phone: text, address }));
const shipping = perhaps(z.object({ address }));

/** In seconds, and before the year 2100. */
const time = perhaps(z.int().check(z.positive(), z.maximum(4_102_000_000)));

const stripeEvent = z.object({
  id: z.string(),
  type: z.string(),
  livemode: perhaps(z.boolean()),
  data: z.object({
    object: z.object({
      id: text,
      created: perhaps(z.int()),
      ended_at: time,
      current_period_end: time,
      items: perhaps(z.object({ data: z.array(z.object({ current_period_end: time })) })),
      cancellation_details: perhaps(z.object({ reason: text })),
      status: text,
      billing_reason: text,
      payment_status: text,
      payment_intent: text,
      payment_link: text,
      subscription: text,
      invoice: text,
      mode: text,
      refunded: perhaps(z.boolean()),
      metadata: perhaps(z.object({ package: text })),
      customer_email: text,
      customer_name: text,
      customer_details: contact,
      billing_details: contact,
      receipt_email: text,
      evidence: perhaps(z.object({ customer_email_address: text, customer_name: text })),
      collected_information: perhaps(z.object({ shipping_details: shipping })),
      shipping_details: shipping,
      parent: perhaps(z.object({ subscription_details: perhaps(z.object({ subscription: text })) })),
      payment: perhaps(z.object({ payment_intent: text })),
    }),
  }),
});
type Text = z.output<typeof text>;
type StripeObject = z.output<typeof stripeEvent>['data']['object'];
type Reading = Pick<
  PaymentMessage,
  | 'meaning'
  | 'instalment'
  | 'reference'
  | 'furtherReferences'
  | 'transactionId'
  | 'order'
  | 'payer'
  | 'isAttempt'
  | 'paidUntil'
>;

export function hasStripeSignature(body: string, header: string, secret: string, now: number): boolean {
  const parts = header.split(',').map((part) => part.trim().split('='));
  const sentAt = parts.find(([name]) => name === 't')?.[1] ?? '';
  if (!secret || !/^\d+$/.test(sentAt) || Math.abs(now - Number(sentAt) * SECOND) > TOLERANCE) return false;
  const expected = createHmac('sha256', secret).update(`${sentAt}.${body}`).digest('hex');
  return parts.some(([name, value = '']) => name === 'v1' && isSameSecret(value, expected));
}

/** The first id names the order, and the others lead to it from then on. */
function named(...ids: Text[]) {
  const [reference, ...furtherReferences] = ids.flatMap((id) => (id ? `stripe:${cleanText(id)}` : []));
  return { reference, furtherReferences };
}

/** Only her name and address are kept, since that is all the coach needs to find her. */
function payerOf(number: Text, email: Text, name: Text): Reading['payer'] {
  if (!email || !number) return undefined;
  const { firstname, lastname } = splitName(cleanText(name));
  const buyer = {
    email: cleanText(email),
    firstname,
    lastname,
    phone: '',
    street: '',
    postcode: '',
    city: '',
    country: '',
  };
  return { number: cleanText(number), buyer };
}

function readCheckout(session: StripeObject): Reading {
  if (session.mode === 'setup') return { meaning: 'none' };
  const details = session.customer_details;
  const place = (session.collected_information?.shipping_details ?? session.shipping_details ?? details)?.address;
  const { firstname, lastname } = splitName(cleanText(details?.name));
  const buyer = {
    email: cleanText(details?.email ?? session.customer_email),
    firstname,
    lastname,
    phone: cleanText(details?.phone),
    street: cleanText([place?.line1, place?.line2].filter(Boolean).join(', ')),
    postcode: cleanText(place?.postal_code),
    city: cleanText(place?.city),
    country: cleanText(place?.country),
  };
  return {
    meaning: ['paid', 'no_payment_required'].includes(session.payment_status ?? '') ? 'payment' : 'pending',
    instalment: 0,
    ...named(session.id, session.payment_intent, session.subscription, session.invoice),
    order: {
      number: cleanText(session.payment_intent ?? session.subscription ?? session.id),
      productId: cleanText(session.metadata?.package ?? session.payment_link),
      productName: '',
      buyer,
    },
  };
}

function readInvoice(invoice: StripeObject, meaning: Meaning): Reading {
  const subscription = invoice.parent?.subscription_details?.subscription ?? invoice.subscription;
  // A card that is declined during the checkout also fails an invoice, though nothing has been bought.
  const isAfterPurchase = meaning === 'missed' && invoice.billing_reason !== 'subscription_create';
  return {
    meaning,
    instalment: invoice.created ?? undefined,
    ...named(subscription, invoice.id, invoice.payment_intent),
    payer: isAfterPurchase
      ? payerOf(subscription ?? invoice.id, invoice.customer_email, invoice.customer_name)
      : undefined,
    isAttempt: meaning === 'missed' && !isAfterPurchase,
  };
}

const readRefund = ({ refunded, invoice, payment_intent, billing_details, receipt_email }: StripeObject): Reading => ({
  meaning: refunded ? 'refund' : 'partial-refund',
  ...named(invoice, payment_intent),
  payer: payerOf(payment_intent ?? invoice, billing_details?.email ?? receipt_email, billing_details?.name),
});

function meaningOfDispute(status: string): Meaning {
  if (['won', 'warning_closed', 'prevented'].includes(status)) return 'dispute-won';
  if (status === 'lost') return 'dispute-lost';
  return status.startsWith('warning_') ? 'inquiry' : 'dispute';
}

const readDispute = ({ id, status, payment_intent, evidence }: StripeObject): Reading => ({
  meaning: meaningOfDispute(status ?? ''),
  transactionId: cleanText(id) || undefined,
  ...named(payment_intent),
  payer: payerOf(payment_intent, evidence?.customer_email_address, evidence?.customer_name),
});

/** One that is cancelled at once is still paid to the end of its period, unless a payment's failure has ended it. */
function readDeletion({ id, ended_at, current_period_end, items, cancellation_details }: StripeObject): Reading {
  const isUnpaid = cancellation_details?.reason?.startsWith('payment_');
  const end = (isUnpaid ? undefined : (current_period_end ?? items?.data[0]?.current_period_end)) ?? ended_at;
  return { meaning: 'last-paid-day', paidUntil: end ? dayOf(end * SECOND) : undefined, ...named(id) };
}

/** The coach need not subscribe to `charge.dispute.updated`. If she does, we learn when an inquiry becomes a dispute. */
const READ_TYPES = [...stripeEventTypes, 'charge.dispute.updated'] as const;

const readers: Record<(typeof READ_TYPES)[number], (object: StripeObject) => Reading> = {
  'checkout.session.completed': readCheckout,
  'checkout.session.async_payment_succeeded': readCheckout,
  'charge.refunded': readRefund,
  'charge.dispute.created': readDispute,
  'charge.dispute.updated': readDispute,
  'charge.dispute.closed': readDispute,
  'customer.subscription.deleted': readDeletion,
  'invoice.paid': (invoice) => readInvoice(invoice, 'instalment'),
  'invoice.payment_failed': (invoice) => readInvoice(invoice, 'missed'),
  // Since 2025 only this event ties an instalment's payment, and so its refund, to its invoice.
  'invoice_payment.paid': ({ invoice, payment }) => ({ meaning: 'none', ...named(invoice, payment?.payment_intent) }),
};

/** Returns undefined unless the body is an event. */
export function readStripeMessage(body: string): PaymentMessage | undefined {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    return undefined;
  }
  const event = stripeEvent.safeParse(json).data;
  if (!event) return undefined;
  const known = READ_TYPES.find((type) => type === event.type);
  const reading = known ? readers[known](event.data.object) : { meaning: 'none' as const };
  return {
    ...reading,
    provider: 'stripe',
    key: `stripe:${event.id}`,
    type: cleanText(event.type),
    isTest: event.livemode === false,
  };
}
