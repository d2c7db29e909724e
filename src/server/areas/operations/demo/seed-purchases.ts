import { addDays, dayOf } from '../../../../common/days';
import { DAY } from '../../../platform/clock';
import type { Services } from '../../../platform/services';
import type { Buyer, PaymentMessage } from '../../sales/message';
import { mapProduct } from '../../sales/products';
import { digistoreReference } from '../../sales/providers/digistore24';
import { receive } from '../../sales/receive';
import { readStored, writeStored } from '../../site/settings/store';
import { samplePerson } from './sample-people';

const basic = { id: '100001', name: 'WildHeart Basic', packageId: 1 };
const elite = { id: '100002', name: 'WildHeart Elite', packageId: 2 };
const notOurs = { id: '100005', name: 'Kartenset', packageId: null };
const unmapped = { id: '100009', name: 'Winterangebot' };

type SampleEvent = Pick<PaymentMessage, 'type' | 'meaning' | 'instalment' | 'paidUntil'> & { daysAgo: number };

const paid = (instalment: number, daysAgo: number): SampleEvent => ({
  type: 'on_payment',
  meaning: 'payment',
  instalment,
  daysAgo,
});
const missed = (instalment: number, daysAgo: number): SampleEvent => ({
  type: 'on_payment_missed',
  meaning: 'missed',
  instalment,
  daysAgo,
});
const cancelled = (daysAgo: number): SampleEvent => ({ type: 'on_rebill_cancelled', meaning: 'cancelled', daysAgo });

/** `person` is the index of a sample customer. */
const customersOrders = [
  // Closed by a missed instalment.
  { person: 16, product: basic, events: [paid(2, 35), missed(3, 2)] },
  { person: 10, product: elite, events: [paid(3, 4)] },
  // She had completed Basic, so this begins a second term.
  { person: 14, product: elite, events: [paid(1, 9)] },
  // She has Basic, so only the upgrade is held.
  { person: 21, product: elite, events: [paid(1, 33), missed(2, 3)] },
  { person: 8, product: elite, events: [paid(6, 20), cancelled(1)] },
];

const strangersOrders = [
  {
    person: 98,
    buyer: { firstname: 'Karla', lastname: 'Karten-Beispiel', email: 'karla@example.org', phone: '' },
    product: notOurs,
    events: [paid(0, 6)],
  },
  {
    person: 99,
    buyer: { firstname: 'Nele', lastname: 'Neukauf-Beispiel', email: 'nele@example.org', phone: '' },
    product: unmapped,
    events: [paid(0, 0.1)],
  },
];

interface SampleOrder {
  person: number;
  buyer: Pick<Buyer, 'firstname' | 'lastname' | 'email' | 'phone'>;
  product: { id: string; name: string };
  events: SampleEvent[];
}

/** The samples go through `receive` like real messages, so seeding them twice changes nothing. */
async function receiveSamples(services: Services, orders: SampleOrder[]): Promise<void> {
  const messages = orders
    .flatMap(({ events, ...order }) => events.map((event) => ({ ...order, ...event })))
    .sort((a, b) => b.daysAgo - a.daysAgo);
  for (const { person, daysAgo, product, buyer, ...event } of messages) {
    const number = `BEISPIEL-${person}`;
    const { firstname, lastname, email, phone } = buyer;
    await receive(
      { ...services, clock: () => services.clock() - daysAgo * DAY },
      {
        ...event,
        provider: 'digistore24',
        key: `${number} ${event.instalment ?? event.type}`,
        isTest: false,
        reference: digistoreReference(number, product.id),
        order: {
          number,
          productId: product.id,
          productName: product.name,
          buyer: { firstname, lastname, email, phone, street: '', postcode: '', city: '', country: '' },
        },
      },
    );
  }
}

export async function seedPurchases(services: Services, customers: number): Promise<void> {
  const { db } = services;
  if ((await readStored(db, { demoPurchases: false })).demoPurchases) return;
  for (const { id, packageId } of [basic, elite, notOurs])
    await mapProduct(db, { provider: 'digistore24', provider_product_id: id, package_id: packageId });

  const known = customersOrders
    .filter(({ person }) => person < customers)
    .map((each) => ({ ...each, buyer: samplePerson(each.person) }));
  await receiveSamples(services, [...known, ...strangersOrders]);
  await writeStored(db, { demoPurchases: true });
}

const SUBSCRIBER = 23;

/** A customer has bought the membership beside her programme, and cancelled it. It is paid for some weeks yet. */
export async function seedSubscription(services: Services, packageId: number): Promise<void> {
  const { db, clock } = services;
  const product = { id: '100003', name: 'Herzkreis' };
  await mapProduct(db, { provider: 'digistore24', provider_product_id: product.id, package_id: packageId });
  const buyer = samplePerson(SUBSCRIBER);
  if (!(await db.selectFrom('users').select('id').where('email', '=', buyer.email).executeTakeFirst())) return;
  const cancellation = { ...cancelled(2), paidUntil: addDays(dayOf(clock()), 22) };
  await receiveSamples(services, [{ person: SUBSCRIBER, buyer, product, events: [paid(1, 8), cancellation] }]);
}
