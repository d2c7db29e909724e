import { urlOf } from '../../../contracts/contract';
import {
  deleteProduct,
  digistoreWebhook,
  getSalesSettings,
  muteShopSales,
  providers,
  saveProduct,
  saveWebhookSecret,
  stripeWebhook,
  type Provider,
} from '../../../contracts/sales/purchases';
import { found, invalid } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { packageById, packageLabelled, readCatalog } from '../content/catalog/catalog';
import { groupOf } from '../membership/model';
import { mapProduct } from './products';
import { mutesShopSales, setMutesShopSales } from './shop-sales';
import { readWebhookSecret, writeWebhookSecret } from './webhook-secrets';

const webhooks = { digistore24: digistoreWebhook, stripe: stripeWebhook };

export const salesSettingsRoutes = ({ db, config }: Services): Route[] => [
  route(getSalesSettings, async () => {
    const catalog = await readCatalog(db);
    const products = await db.selectFrom('products').selectAll().orderBy('id').execute();
    const describe = async (provider: Provider) => ({
      provider,
      url: config.baseUrl + urlOf(webhooks[provider]),
      hasSecret: (await readWebhookSecret(db, provider)) !== '',
    });
    return {
      providers: await Promise.all(providers.map(describe)),
      mutesShopSales: await mutesShopSales(db),
      products: products.map(({ id, provider, provider_product_id, package_id, group_id }) => ({
        id,
        provider,
        productId: provider_product_id,
        package: package_id ? packageById(catalog, package_id).details.label : null,
        group: group_id ?? undefined,
      })),
    };
  }),

  route(saveWebhookSecret, ({ params, input: { secret } }) => {
    const provider = found(providers.find((each) => each === params.provider));
    // An API key in its place would lie here for nothing, and it can move money.
    if (provider === 'stripe' && secret && !secret.startsWith('whsec_'))
      throw invalid({ secret: 'not-a-signing-secret' });
    return writeWebhookSecret(db, provider, secret);
  }),

  route(saveProduct, async ({ input }) => {
    if (/^https?:/i.test(input.productId)) throw invalid({ productId: 'not-a-product-id' });
    const catalog = await readCatalog(db);
    const details = input.package === null ? undefined : packageLabelled(catalog, input.package);
    if (input.group && (!details || groupOf({ catalog }, input.group)?.programmeId !== details.programmeId))
      throw invalid({ group: 'invalid' });
    await mapProduct(db, {
      provider: input.provider,
      provider_product_id: input.productId,
      package_id: details?.id ?? null,
      group_id: input.group,
    });
  }),

  route(muteShopSales, ({ input }) => setMutesShopSales(db, input.muted)),

  route(deleteProduct, async ({ params }) => {
    found(await db.deleteFrom('products').where('id', '=', params.id).returning('id').executeTakeFirst());
  }),
];
