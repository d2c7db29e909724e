import type { TimelineEntry } from '../../../../../contracts/office/timeline';
import { providerNames } from '../../../../../contracts/sales/purchases';
import { isoTime } from '../../../../platform/clock';
import type { Db } from '../../../../platform/db/schema';
import { readCatalog } from '../../../content/catalog/catalog';
import type { Member } from '../../../membership/members';
import type { Meaning } from '../../../sales/message';
import { ordersOf } from '../../../sales/orders';
import type { Outcome } from '../../../sales/outcome';
import { readOrdersOfCustomer } from '../../../sales/ties';
import { describeEvent } from '../../../sales/wording';

// An instalment that simply arrives is no news, but one that ends a trouble is.
const TROUBLES: Meaning[] = [
  'missed',
  'refund',
  'partial-refund',
  'chargeback',
  'dispute',
  'dispute-lost',
  'cancelled',
];
const RELIEFS: Outcome[] = ['released', 'restored', 'continued'];

export async function orderEntries(db: Db, member: Member): Promise<TimelineEntry[]> {
  const events = await db
    .selectFrom('payment_events')
    .select(['id', 'order_id', 'type', 'meaning', 'received_at'])
    .where('order_id', 'in', ordersOf(db, member).select('id'))
    .where((eb) => eb.or([eb('meaning', 'in', TROUBLES), eb('outcome', 'in', RELIEFS)]))
    .execute();
  return (await readOrdersOfCustomer(db, member, await readCatalog(db))).flatMap((order) => {
    const { id, programmeId, provider, number, packageName, productName, test, createdAt } = order;
    const entry = {
      kind: 'order',
      detail: `Bestellung ${number} bei ${providerNames[provider]}`,
      programmeId,
    } as const;
    const title = [test ? 'Testkauf' : 'Kauf', packageName ?? productName].filter(Boolean).join(': ');
    return [
      { ...entry, key: `order-${id}`, at: createdAt, title },
      ...events
        .filter(({ order_id }) => order_id === id)
        .map((event) => ({
          ...entry,
          key: `payment-${event.id}`,
          at: isoTime(event.received_at),
          title: describeEvent(event),
        })),
    ];
  });
}
