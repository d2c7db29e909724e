import type { Kysely } from 'kysely';
import { indexMaker, ownedBy, perhapsOwnedBy, required, zeroAtFirst, type TableWithId } from '../ddl';

export async function createPurchaseTables(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);
  const table = (name: string) => db.schema.createTable(name);

  const statements = [
    tableWithId('products')
      .addColumn('provider', 'text', required)
      .addColumn('provider_product_id', 'text', required)
      .addColumn('package_id', 'integer', (id) => id.references('packages.id'))
      .addUniqueConstraint('products_once', ['provider', 'provider_product_id']),

    tableWithId('orders')
      .addColumn('provider', 'text', required)
      .addColumn('order_number', 'text', required)
      .addColumn('provider_product_id', 'text', required)
      .addColumn('product_name', 'text', required)
      .addColumn('is_test', 'integer', required)
      .addColumn('buyer', 'text', required)
      .addColumn('email_key', 'text', required)
      .addColumn('user_id', 'integer', perhapsOwnedBy('users.id'))
      .addColumn('package_id', 'integer', (id) => id.references('packages.id'))
      .addColumn('state', 'text', required)
      .addColumn('granted', 'integer', zeroAtFirst)
      .addColumn('started_on', 'text')
      .addColumn('waived_up_to', 'bigint')
      .addColumn('dismissed', 'integer', zeroAtFirst)
      .addColumn('created_at', 'bigint', required),
    index('orders', 'user_id'),
    index('orders', 'email_key'),

    table('order_references')
      .addColumn('reference', 'text', (reference) => reference.primaryKey())
      .addColumn('order_id', 'integer', ownedBy('orders.id')),
    index('order_references', 'order_id'),

    table('erased_order_references').addColumn('reference_hash', 'text', (hash) => hash.primaryKey()),

    tableWithId('payment_events')
      .addColumn('provider', 'text', required)
      .addColumn('key_hash', 'text', (key) => key.notNull().unique())
      .addColumn('type', 'text', required)
      .addColumn('meaning', 'text', required)
      .addColumn('instalment', 'bigint', required)
      .addColumn('is_test', 'integer', required)
      .addColumn('reference', 'text')
      .addColumn('further_references', 'text', required)
      .addColumn('order_id', 'integer', perhapsOwnedBy('orders.id'))
      .addColumn('outcome', 'text', required)
      .addColumn('received_at', 'bigint', required),
    index('payment_events', 'order_id'),
    index('payment_events', 'reference'),

    table('renewals')
      .addColumn('user_id', 'integer', (id) => ownedBy('users.id')(id).primaryKey())
      .addColumn('renewed_on', 'text', required)
      .addColumn('former_start', 'text', required)
      .addColumn('former_end', 'text', required)
      .addColumn('former_months', 'integer', required)
      .addColumn('former_package_id', 'integer', (id) => id.notNull().references('packages.id'))
      .addColumn('former_status', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
