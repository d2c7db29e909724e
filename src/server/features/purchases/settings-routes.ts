import { addressOf } from '../../../contracts/contract';
import {
  deleteProduct,
  digistoreWebhook,
  getSalesSettings,
  providers,
  saveProduct,
  saveWebhookSecret,
  stripeWebhook,
  type Provider,
} from '../../../contracts/purchases';
import type { Db, Row } from '../../platform/db/schema';
import { found, invalid } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { packageById, packageIdOf, readCatalog } from '../catalog/catalog';
import { writeStored } from '../settings/store';
import { readWebhookSecret, secretName } from './webhook-routes';

const webhooks = { digistore24: digistoreWebhook, stripe: stripeWebhook };

export async function mapProduct(db: Db, product: Omit<Row<'products'>, 'id'>): Promise<void> {
  await db
    .insertInto('products')
    .values(product)
    .onConflict((conflict) =>
      conflict.columns(['provider', 'product_id']).doUpdateSet({ package_id: product.package_id }),
    )
    .execute();
}

export const salesSettingsRoutes = ({ db, config }: Services): Route[] => [
  route(getSalesSettings, async () => {
    const catalog = await readCatalog(db);
    const products = await db.selectFrom('products').selectAll().orderBy('id').execute();
    const describe = async (provider: Provider) => ({
      provider,
      url: config.baseUrl + addressOf(webhooks[provider]),
      hasSecret: (await readWebhookSecret(db, provider)) !== '',
    });
    return {
      providers: await Promise.all(providers.map(describe)),
      products: products.map(({ id, provider, product_id, package_id }) => ({
        id,
        provider,
        productId: product_id,
        package: package_id ? packageById(catalog, package_id).terms.label : null,
      })),
    };
  }),

  route(saveWebhookSecret, ({ params, input: { secret } }) => {
    const provider = found(providers.find((each) => each === params.provider));
    // An API key in its place would lie here for nothing, and it can move money.
    if (provider === 'stripe' && secret && !secret.startsWith('whsec_'))
      throw invalid({ secret: 'not-a-signing-secret' });
    return writeStored(db, { [secretName(provider)]: secret });
  }),

  route(saveProduct, async ({ input }) => {
    if (/^https?:/i.test(input.productId)) throw invalid({ productId: 'not-a-product-id' });
    await mapProduct(db, {
      provider: input.provider,
      product_id: input.productId,
      package_id: packageIdOf(await readCatalog(db), input.package),
    });
  }),

  route(deleteProduct, async ({ params }) => {
    found(await db.deleteFrom('products').where('id', '=', params.id).returning('id').executeTakeFirst());
  }),
];
