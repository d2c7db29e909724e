import type { Insertable } from 'kysely';
import { nameOfPackage } from '../../../common/package-name';
import { providerNames, type Provider } from '../../../contracts/sales/purchases';
import type { Db, Tables } from '../../platform/db/schema';
import { packageById, readCatalog } from '../content/catalog/catalog';

export async function mapProduct(db: Db, product: Insertable<Tables['products']>): Promise<void> {
  await db
    .insertInto('products')
    .values(product)
    .onConflict((conflict) =>
      conflict.columns(['provider', 'provider_product_id']).doUpdateSet({ package_id: product.package_id }),
    )
    .execute();
}

/** How the audit log names a mapping. */
export const productName = (provider: Provider, productId: string) => `${providerNames[provider]}: ${productId}`;

/** A mapping as the audit log shows it. Undefined while the product has none. */
export async function mappingFields(db: Db, provider: Provider, productId: string) {
  const mapping = await db
    .selectFrom('products')
    .select('package_id')
    .where((eb) => eb.and({ provider, provider_product_id: productId }))
    .executeTakeFirst();
  if (!mapping) return undefined;
  const { package_id } = mapping;
  return { Paket: package_id ? nameOfPackage(packageById(await readCatalog(db), package_id).details) : 'keines' };
}
