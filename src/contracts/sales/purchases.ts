import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { email } from '../email-field';
import { id, line, nothing, packageLabel, requiredLine, whichProgramme } from '../fields';
import { mailReceipt } from '../messaging/mail';

export const providers = ['digistore24', 'stripe'] as const;
export type Provider = (typeof providers)[number];
const provider = z.enum(providers);

export const providerNames: Record<Provider, string> = { digistore24: 'Digistore24', stripe: 'Stripe' };

/** What the coach has Stripe send. */
export const stripeEventTypes = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'charge.refunded',
  'charge.dispute.created',
  'charge.dispute.closed',
  'customer.subscription.deleted',
  'invoice.paid',
  'invoice.payment_failed',
  'invoice_payment.paid',
] as const;

export const digistoreWebhook = defineRaw({
  method: 'POST',
  path: 'webhooks/digistore24',
  access: 'public',
  summary: "Digistore24's signed payment notifications (IPN)",
  answer: 'protocol',
  signed: true,
});

export const digistoreProbe = defineRaw({
  ...digistoreWebhook,
  method: 'GET',
  summary: 'Answers OK, for a check of the address',
});

export const stripeWebhook = defineRaw({
  ...digistoreWebhook,
  path: 'webhooks/stripe',
  summary: "Stripe's signed events",
});

const product = z.object({
  provider,
  productId: requiredLine,
  /** Null for a product that has nothing to do with the academy. */
  package: z.nullable(packageLabel),
  /** The id of a group of the package's programme, which its buyers join. Null for none; omitted, it stays. */
  group: z.optional(z.nullable(id)),
});

const salesSettings = z.object({
  providers: z.array(z.object({ provider, url: z.string(), hasSecret: z.boolean() })),
  products: z.array(
    z.object({
      id: z.number(),
      provider,
      productId: z.string(),
      package: z.nullable(packageLabel),
      group: z.optional(z.number()),
    }),
  ),
  /** Stripe checkouts that name no product are dropped, and their buyers are not stored. */
  mutesShopSales: z.boolean(),
});
export type SalesSettings = z.output<typeof salesSettings>;

export const getSalesSettings = defineCall({
  method: 'GET',
  path: 'settings/sales',
  access: 'admin',
  summary: "Each provider's webhook address, whether it has a secret, and the products",
  output: salesSettings,
});

export const saveWebhookSecret = defineCall({
  method: 'PUT',
  path: 'settings/sales/secrets/:provider',
  access: 'admin',
  summary: "Set a provider's secret, which no call gives back. A blank one disconnects the provider",
  input: z.object({ secret: line }),
  output: nothing,
});

export const saveProduct = defineCall({
  method: 'PUT',
  path: 'settings/sales/products',
  access: 'admin',
  summary: 'Map a product to a package. Orders that were applied before keep theirs',
  input: product,
  output: nothing,
});

export const deleteProduct = defineCall({
  method: 'DELETE',
  path: 'settings/sales/products/:id',
  access: 'admin',
  summary: 'Forget a mapping',
  output: nothing,
});

export const muteShopSales = defineCall({
  method: 'PUT',
  path: 'settings/sales/shop-sales',
  access: 'admin',
  summary: 'Ignore Stripe checkouts that have neither a payment link nor a package, such as those of a shop',
  input: z.object({ muted: z.boolean() }),
  output: nothing,
});

export const order = z.object({
  id: z.number(),
  provider,
  number: z.string(),
  productId: z.string(),
  productName: z.string(),
  test: z.boolean(),
  state: z.enum(['unpaid', 'paid', 'on-hold', 'refunded']),
  buyer: z.object({ firstname: z.string(), lastname: z.string(), email: z.string() }),
  /** The display name of the package that it gives, once it is applied. */
  packageName: z.optional(z.string()),
  programmeId: z.optional(z.number()),
  customerId: z.optional(z.number()),
  /** It was marked as no part of the academy. */
  setAside: z.optional(z.boolean()),
  /** In the list of waiting orders: why its buyer's address leads to no account. */
  addressProblem: z.optional(z.enum(['no-address', 'address-taken'])),
  /** On a customer's page: what the coach or an import gave her stands and falls with this order, or could. */
  tie: z.optional(z.enum(['tied', 'possible'])),
  /** On a customer's page: an instalment is missing, and `state` does not say so because the coach has waived it. */
  waived: z.optional(z.boolean()),
  /** On a customer's page: its subscription is cancelled or over, so no more payments will come. */
  subscriptionEnded: z.optional(z.boolean()),
  /** On a customer's page: it is paid and gives nothing yet, so `applyOrder` takes it. */
  canApply: z.optional(z.boolean()),
  createdAt: z.string(),
});
export type Order = z.output<typeof order>;

export const listWaitingOrders = defineCall({
  method: 'GET',
  path: 'orders/waiting',
  access: 'admin',
  summary:
    'Paid orders that give nothing yet, because their product is not mapped or their address leads to no account',
  output: z.array(order),
});

export const listSetAsideOrders = defineCall({
  method: 'GET',
  path: 'orders/set-aside',
  access: 'admin',
  summary: 'The latest 200 paid orders that were set aside, newest first. They can still be applied',
  output: z.array(order),
});

const appliedOrder = z.object({
  orderId: z.number(),
  buyerName: z.string(),
  /** It opened an access, raised a package or began a term. */
  gaveAccess: z.boolean(),
  /** In German: what came of it. */
  outcome: z.string(),
  /** Present if the buyer is mailed. */
  mail: z.optional(mailReceipt),
});
export type AppliedOrder = z.output<typeof appliedOrder>;

export const applyOrder = defineCall({
  method: 'POST',
  path: 'orders/:id/decision',
  access: 'admin',
  summary:
    'Give a waiting or set-aside order a package, or with null set it aside. `remember` maps its product and does the same to all that wait for it. `email` names the account to use or create',
  input: z.object({ package: z.nullable(packageLabel), remember: z.optional(z.boolean()), email: z.optional(email) }),
  output: z.object({ orders: z.array(appliedOrder) }),
});

export const applyOrderWithoutReport = defineCall({
  ...applyOrder,
  path: 'orders/:id/apply',
  summary: 'The same as `orders/:id/decision`, without saying what came of it',
  output: nothing,
});

export const tieOrder = defineCall({
  method: 'POST',
  path: 'orders/:id/tie',
  access: 'admin',
  summary:
    'Make the access that its buyer got from the coach or an import depend on this order. `programme` counts for an order without a package',
  input: whichProgramme,
  output: nothing,
});

export const untieOrder = defineCall({
  method: 'DELETE',
  path: tieOrder.path,
  access: 'admin',
  summary: 'Make that access independent of this order again',
  output: nothing,
});

const logEntry = z.object({
  id: z.number(),
  provider,
  receivedAt: z.string(),
  test: z.boolean(),
  /** In German: what was reported, and what came of it. */
  event: z.string(),
  outcome: z.string(),
  order: z.optional(order),
});

export const listPaymentEvents = defineCall({
  method: 'GET',
  path: 'payment-events',
  access: 'admin',
  summary: "The providers' latest 200 messages",
  output: z.array(logEntry),
});

export const restoreAccess = defineCall({
  method: 'POST',
  path: 'customers/:id/restore-access',
  access: 'admin',
  summary:
    'Lift what missed payments and refunds so far have closed in a programme. After a refund, `package` says what she gets',
  input: z.extend(whichProgramme, { package: z.optional(packageLabel) }),
  output: nothing,
});
