import { fullName } from '../../../common/german';
import type { Order } from '../../../contracts/sales/purchases';
import { DAY, isoTime } from '../../platform/clock';
import { deleteInBatches } from '../../platform/db/batches';
import type { Db, Row, User } from '../../platform/db/schema';
import { found } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { knownAddressesOf } from '../accounts/known-addresses';
import type { Catalog } from '../content/catalog/catalog';
import { packageWithProgramme } from '../membership/names';
import { deleteMails } from '../messaging/outbox';
import { forgetReferences } from './forgotten';
import type { Buyer } from './message';
import { anonymiseOrderEntries } from './order-entries';

export const buyerOf = (row: Row<'orders'>): Buyer => JSON.parse(row.buyer) as Buyer;

export const orderById = async (db: Db, id: number) =>
  found(await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst());

export const eventsOfOrder = (db: Db, id: number) =>
  db.selectFrom('payment_events').selectAll().where('order_id', '=', id).orderBy('id').execute();

export const buyerName = (row: Row<'orders'>): string => fullName({ ...buyerOf(row), username: buyerOf(row).email });

/** Tells the orders of one buyer without an account from those of others. */
export const buyerKeyOf = ({ id, email_key }: Pick<Row<'orders'>, 'id' | 'email_key'>): string =>
  email_key || `order ${id}`;

/** Paid, and giving nothing yet. */
export const isUnapplied = (row: Row<'orders'>): boolean =>
  row.granted === 1 && !row.package_id && row.state !== 'refunded';

export const unappliedOrders = (db: Db) =>
  db.selectFrom('orders').where('granted', '=', 1).where('package_id', 'is', null).where('state', '!=', 'refunded');

export const waitingOrders = (db: Db) => unappliedOrders(db).where('dismissed', '=', 0);

export function presentOrder(catalog: Catalog, row: Row<'orders'>): Order {
  return {
    id: row.id,
    provider: row.provider,
    number: row.order_number,
    productId: row.provider_product_id,
    productName: row.product_name,
    test: row.is_test === 1,
    state: row.state,
    buyer: buyerOf(row),
    packageName: row.package_id ? packageWithProgramme(catalog, row.package_id) : undefined,
    customerId: row.user_id ?? undefined,
    setAside: row.dismissed === 1 || undefined,
    createdAt: isoTime(row.created_at),
  };
}

/** Hers, and those without an owner under an address that is known to be hers. */
export const ordersOf = (db: Db, user: Pick<User, 'id'>) =>
  db
    .selectFrom('orders')
    .where((eb) =>
      eb.or([
        eb('user_id', '=', user.id),
        eb.and([eb('user_id', 'is', null), eb('email_key', 'in', knownAddressesOf(db, user.id).select('email_key'))]),
      ]),
    );

/** Only hashes of their numbers stay, so that a late or repeated message cannot bring the buyer back. */
export async function eraseOrders(trx: Db, orders: Row<'orders'>[], now: number): Promise<void> {
  for (const order of orders) {
    const references = await trx
      .selectFrom('order_references')
      .select('reference')
      .where('order_id', '=', order.id)
      .execute();
    await forgetReferences(
      trx,
      references.map(({ reference }) => reference),
    );
    if (!order.user_id) await deleteMails(trx, (eb) => eb('buyer_key', '=', buyerKeyOf(order)), now);
    await anonymiseOrderEntries(trx, order);
    await trx.deleteFrom('orders').where('id', '=', order.id).execute();
  }
}

const KEEP_UNUSED = 90 * DAY;

/** Deletes old orders and messages that belong to no customer and do not wait for the coach. */
export async function sweepOrders({ db, clock }: Services): Promise<void> {
  const old = clock() - KEEP_UNUSED;
  await deleteInBatches(db, 'payment_events', ['id'], (eb) => eb('order_id', 'is', null).and('received_at', '<', old));
  const waiting = waitingOrders(db).select('id').where('user_id', 'is', null);
  await deleteInBatches(db, 'orders', ['id'], (eb) =>
    eb('user_id', 'is', null).and('created_at', '<', old).and('id', 'not in', waiting),
  );
}
