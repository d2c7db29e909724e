import { createHash } from 'node:crypto';
import Stripe from 'stripe';
import { createClient, type Client } from './client';

export const PASSPHRASE = 's3cret-passphrase';
export const STRIPE_SECRET = 'whsec_sample';

/** The products 1, 2 and 3 at Digistore24, and the links plink_1 to plink_3 at Stripe, are the three packages. */
export async function connectProviders(admin: Client) {
  await admin.put('settings/sales/secrets/digistore24', { secret: PASSPHRASE });
  await admin.put('settings/sales/secrets/stripe', { secret: STRIPE_SECRET });
  for (const [index, name] of ['Basic', 'Elite', 'Ultimate'].entries()) {
    await admin.put('settings/sales/products', {
      provider: 'digistore24',
      productId: `${index + 1}`,
      package: `WildHeart ${name}`,
    });
    await admin.put('settings/sales/products', {
      provider: 'stripe',
      productId: `plink_${index + 1}`,
      package: `WildHeart ${name}`,
    });
  }
}

export function digistoreSignature(fields: Record<string, string>, passphrase = PASSPHRASE) {
  const names = Object.keys(fields)
    .filter((name) => fields[name] !== '')
    .sort();
  return createHash('sha512')
    .update(names.map((name) => `${name}=${fields[name]}${passphrase}`).join(''))
    .digest('hex')
    .toUpperCase();
}

async function post(url: string, path: string, body: string, headers) {
  const response = await createClient(url).raw('POST', path, Buffer.from(body), headers);
  return `${response.status} ${await response.text()}`;
}

export const postForm = (url: string, fields) =>
  post(url, 'webhooks/digistore24', new URLSearchParams(fields).toString(), {
    'content-type': 'application/x-www-form-urlencoded',
  });

export function sendDigistore(url: string, event: string, changes = {}, passphrase = PASSPHRASE) {
  const fields = {
    event,
    api_mode: 'live',
    order_id: 'ORD-1',
    product_id: '1',
    pay_sequence_no: '1',
    billing_type: 'installment',
    email: 'zoe@example.org',
    address_first_name: 'Zoë',
    address_last_name: 'Muster & Probe',
    address_phone_no: '+49 30 23125001',
    address_street_name: 'Musterweg',
    address_street_number: '7',
    address_zipcode: '01234',
    address_city: 'Musterstadt',
    custom: '',
    ...changes,
  };
  return postForm(url, { ...fields, sha_sign: digistoreSignature(fields, passphrase) });
}

export const checkout = (changes = {}) => ({
  id: 'cs_1',
  mode: 'payment',
  payment_status: 'paid',
  payment_intent: 'pi_1',
  payment_link: 'plink_1',
  subscription: null,
  metadata: {},
  customer_details: {
    email: 'zoe@example.org',
    name: 'Zoë von Muster',
    phone: null,
    address: { line1: 'Musterweg 7', line2: null, postal_code: '01234', city: 'Musterstadt', country: 'DE' },
  },
  ...changes,
});

/** Signed by Stripe's own library. The same type and object make the same event. */
export function sendStripe(
  url: string,
  now: number,
  type: string,
  object,
  { secret = STRIPE_SECRET, livemode = true } = {},
) {
  const id = `evt_${createHash('sha1')
    .update(JSON.stringify([type, object]))
    .digest('hex')}`;
  const payload = JSON.stringify({ id, object: 'event', type, livemode, data: { object } }, null, 2);
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp: Math.floor(now / 1000) });
  return post(url, 'webhooks/stripe', payload, {
    'content-type': 'application/json; charset=utf-8',
    'stripe-signature': signature,
  });
}
