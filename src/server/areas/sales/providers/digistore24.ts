import { createHash } from 'node:crypto';
import { day } from '../../../../contracts/fields';
import { isSameSecret } from '../../../platform/secrets';
import { cleanText, isPayment, type Meaning, type PaymentMessage } from '../message';

const meanings = new Map<string, Meaning>([
  ['on_payment', 'payment'],
  ['on_payment_subscription_signup', 'signup'],
  ['on_payment_missed', 'missed'],
  ['on_refund', 'refund'],
  ['on_chargeback', 'chargeback'],
  ['on_rebill_cancelled', 'cancelled'],
  ['on_rebill_resumed', 'resumed'],
  ['last_paid_day', 'last-paid-day'],
]);

function signatureOf(fields: [string, string][], passphrase: string): string {
  const sorted = fields.toSorted(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return createHash('sha512')
    .update(sorted.map(([name, value]) => `${name}=${value}${passphrase}`).join(''))
    .digest('hex');
}

/** A refund's amount may come with a minus. Zero says nothing. */
const centsOf = (amount: string) =>
  (/^-?\d{1,9}([.,]\d{1,2})?$/.test(amount) && Math.round(Math.abs(Number(amount.replace(',', '.'))) * 100)) ||
  undefined;

/** One order number can cover several products, and each counts as an order of its own. */
export const digistoreReference = (number: string, productId: string, isTest = false): string =>
  JSON.stringify(['digistore24', isTest, number, productId]);

/** A real message has a few hundred. Anybody may send one, and sorting 100,000 would hold up the server. */
const MOST_FIELDS = 5000;

/** Returns undefined unless the passphrase has signed the message. */
export function readDigistoreMessage(body: string, passphrase: string): PaymentMessage | undefined {
  if (body.split('&', MOST_FIELDS + 1).length > MOST_FIELDS) return undefined;
  const form = new Map(new URLSearchParams(body));
  const claimed = (form.get('sha_sign') || form.get('SHASIGN') || '').toLowerCase();
  const signed = [...form].filter(([name, value]) => value !== '' && name !== 'sha_sign' && name !== 'SHASIGN');
  const upperCased = signed.map(([name, value]): [string, string] => [name.toUpperCase(), value]);
  // With no field, the passphrase would be no part of the hash.
  if (!passphrase || signed.length === 0) return undefined;
  if (![signed, upperCased].some((fields) => isSameSecret(signatureOf(fields, passphrase), claimed))) return undefined;

  const field = (name: string) => cleanText(form.get(name));
  const [type, number, productId, sequence] = [
    field('event'),
    field('order_id'),
    field('product_id'),
    field('pay_sequence_no'),
  ];
  const isTest = field('api_mode') === 'test';
  const common = { provider: 'digistore24', type, isTest } as const;
  if (!number || type === 'connection_test') return { ...common, meaning: 'none' };

  const reference = digistoreReference(number, productId, isTest);
  const buyer = {
    email: field('email'),
    firstname: field('address_first_name'),
    lastname: field('address_last_name'),
    phone: field('address_phone_no'),
    street: cleanText(`${field('address_street_name')} ${field('address_street_number')}`),
    postcode: field('address_zipcode'),
    city: field('address_city'),
    country: field('address_country'),
  };
  const meaning = meanings.get(type) ?? 'none';
  const instalment = /^\d{1,9}$/.test(sequence) ? Number(sequence) : undefined;
  const transaction = field('transaction_id');
  const dayIn = (name: string) => day.safeParse(field(name).slice(0, 10)).data;
  const date = dayIn('transaction_date');
  // An instalment is missed once, however often the provider tries to collect it.
  const isToldApart = meaning === 'missed' && instalment !== undefined;
  const marks = isToldApart ? [] : isPayment(meaning) ? [transaction] : [transaction, date];
  const price = field('amount_brutto') || field('amount');
  return {
    ...common,
    key: JSON.stringify([reference, type, sequence, ...marks.filter(Boolean)]),
    plainKey: JSON.stringify([reference, type, sequence]),
    meaning,
    instalment,
    transactionId: (isPayment(meaning) ? transaction : field('parent_transaction_id')) || undefined,
    occurredOn: isToldApart ? undefined : date,
    paidUntil: meaning === 'cancelled' ? dayIn('next_payment_at') : undefined,
    amountCents: centsOf(field('transaction_amount') || price),
    priceCents: centsOf(price),
    reference,
    order: { number, productId, productName: field('product_name'), buyer },
  };
}
