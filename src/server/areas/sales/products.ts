import type { Insertable } from 'kysely';
import { nameOfPackage } from '../../../common/package-name';
import { providerNames, type Provider } from '../../../contracts/sales/purchases';
import type { Db, Row, Tables } from '../../platform/db/schema';
import { packageById, readCatalog } from '../content/catalog/catalog';
import { groupOf } from '../membership/model';

/** Without a `group_id`, a product keeps the group that it has. */
export async function mapProduct(db: Db, product: Insertable<Tables['products']>): Promise<void> {
  await db
    .insertInto('products')
    .values(product)
    .onConflict((conflict) =>
      conflict
        .columns(['provider', 'provider_product_id'])
        .doUpdateSet({ package_id: product.package_id, group_id: product.group_id }),
    )
    .execute();
}

const readMapping = (db: Db, provider: Provider, productId: string) =>
  db
    .selectFrom('products')
    .selectAll()
    .where((eb) => eb.and({ provider, provider_product_id: productId }))
    .executeTakeFirst();

export const groupOfProduct = async (db: Db, order: Row<'orders'>): Promise<number | undefined> =>
  (await readMapping(db, order.provider, order.provider_product_id))?.group_id ?? undefined;

/** How the audit log names a mapping. */
export const productName = (provider: Provider, productId: string) => `${providerNames[provider]}: ${productId}`;

/** A mapping as the audit log shows it. Undefined while the product has none. */
export async function mappingFields(db: Db, provider: Provider, productId: string) {
  const mapping = await readMapping(db, provider, productId);
  if (!mapping) return undefined;
  const { package_id, group_id } = mapping;
  const catalog = await readCatalog(db);
  return {
    Paket: package_id ? nameOfPackage(packageById(catalog, package_id).details) : 'keines',
    Gruppe: groupOf({ catalog }, group_id)?.name ?? '',
  };
}
