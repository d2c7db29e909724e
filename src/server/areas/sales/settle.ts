import { flag } from '../../platform/db/columns';
import type { Db, Row, User } from '../../platform/db/schema';
import { isAdministrator } from '../../platform/roles';
import { createAccount } from '../accounts/accounts';
import { settleUpgradeRequests } from '../coaching/requests/requests';
import type { Catalog } from '../content/catalog/catalog';
import { packageNamed } from '../content/catalog/package-names';
import { followOrder } from '../membership/follow-order';
import { buyingInto } from '../membership/group-commands';
import { changeMembership, readRules, type MembershipChange } from '../membership/members';
import type { Rules } from '../membership/model';
import { readSettings } from '../site/settings/settings';
import { isPayment, isWarning } from './message';
import { asPayingOrder, deriveOrder, mayBeRepayment, type OrderFacts } from './order-state';
import { buyerOf, eventsOfOrder, orderById } from './orders';
import { outcomeOf, type Outcome } from './outcome';
import { fillMissingDetails, findOwner, handOver, type Owner, type OwnerHints } from './owner';
import { groupOfProduct } from './products';

export interface Settlement {
  outcome: Outcome;
  /** As it is afterwards. */
  order: Row<'orders'>;
  /** Absent while the order belongs to no customer. */
  change?: MembershipChange;
  /** How the order's address led to her, when it has just reached her. */
  match: Pick<Owner, 'hasOtherAddress' | 'isInDoubt'>;
  rules: Rules;
}

/** What makes us settle the order now. */
interface Trigger extends OwnerHints {
  /** The message that has just been stored. */
  event?: Row<'payment_events'>;
  /** The coach's word, which counts for more than any mapping. */
  packageId?: number;
}

type PackageChoice = number | 'test-ignored' | 'set-aside' | 'waiting' | 'recorded';

/** An order keeps the package that it first got. Only a payment applies one that waits, so no bad news opens anything. */
async function choosePackage(
  trx: Db,
  catalog: Catalog,
  order: Row<'orders'>,
  { event }: Trigger,
): Promise<PackageChoice> {
  if (order.package_id) return order.package_id;
  if (order.is_test && !(await readSettings(trx)).allowTestPurchases) return 'test-ignored';
  if (order.is_placeholder) return 'recorded';
  const product = await trx
    .selectFrom('products')
    .selectAll()
    .where('provider', '=', order.provider)
    .where('provider_product_id', '=', order.provider_product_id)
    .executeTakeFirst();
  if ((order.dismissed && !order.is_test) || product?.package_id === null) return 'set-aside';
  if (order.granted && !(event && isPayment(event.meaning))) return 'recorded';
  return product?.package_id ?? packageNamed(catalog, order.provider_product_id)?.id ?? 'waiting';
}

/** Why an order on which no grant depends gives nothing. */
function outcomeWithoutGrant(
  choice: PackageChoice,
  { problem }: Owner,
  facts: OrderFacts,
  { event }: Trigger,
): Outcome {
  if (problem === 'administrator' && (typeof choice === 'number' || choice === 'set-aside')) return problem;
  if (choice === 'test-ignored' || choice === 'set-aside') return choice;
  if (!facts.isPaid) {
    const isFailedCheckout = event?.meaning === 'missed' && facts.state === 'unpaid';
    return event && isWarning(event.meaning) && !isFailedCheckout ? 'unplaced' : 'recorded';
  }
  if (facts.state === 'refunded') return 'recorded';
  return typeof choice === 'number' ? (problem ?? 'recorded') : choice;
}

/** A message that leaves her access as it was may still have to be explained. */
function explainUnchanged(events: Row<'payment_events'>[], facts: OrderFacts, { event }: Trigger): Outcome {
  const stored = events.find(({ id }) => id === event?.id);
  if (stored?.meaning === 'payment' && mayBeRepayment(events, stored)) return 'repayment-unclear';
  const isRefund = stored?.meaning === 'refund' || stored?.meaning === 'partial-refund';
  return isRefund && facts.state !== 'refunded' ? 'partly-refunded' : 'unchanged';
}

async function accountFor(
  trx: Db,
  order: Row<'orders'>,
  { user, isInDoubt }: Owner,
  trigger: Trigger,
  now: number,
): Promise<User> {
  const buyer = buyerOf(order);
  if (user) return order.package_id || isInDoubt ? user : fillMissingDetails(trx, user, buyer);
  return createAccount(trx, { ...buyer, email: trigger.email ?? buyer.email }, trigger.email ? 'coach' : 'order', now);
}

/** Applies an order as its stored events describe it, within the accounts' transaction. */
export async function settleOrder(trx: Db, id: number, now: number, trigger: Trigger = {}): Promise<Settlement> {
  const rules = await readRules(trx, now);
  const stored = await orderById(trx, id);
  const events = await eventsOfOrder(trx, id);
  const facts = deriveOrder(events, stored.waived_up_to);
  const choice = trigger.packageId ?? (await choosePackage(trx, rules.catalog, stored, trigger));
  const owner = await findOwner(trx, stored, trigger);

  const isApplied = typeof choice === 'number' && !owner.problem && (owner.user !== undefined || facts.isPaid);
  const user = isApplied ? await accountFor(trx, stored, owner, trigger, now) : owner.user;
  if (user && !stored.user_id) await handOver(trx, stored, user, owner.isInDoubt);
  const withoutGrant = outcomeWithoutGrant(choice, owner, facts, trigger);
  const order = await trx
    .updateTable('orders')
    .set({
      state: facts.state,
      granted: flag(facts.isPaid),
      package_id: isApplied ? choice : null,
      started_on: stored.started_on ?? (isApplied && facts.sawFirstPayment ? rules.today : null),
      dismissed: flag(['test-ignored', 'set-aside', 'administrator'].includes(withoutGrant)),
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const settled = { order, rules, match: owner };
  if (!user) return { ...settled, outcome: withoutGrant };

  const following = buyingInto(await groupOfProduct(trx, order), followOrder(asPayingOrder(order, facts)));
  const followed = await changeMembership(trx, user, following, rules);
  await settleUpgradeRequests(trx, followed, rules);
  // `owner.user` is her account before the order filled in what was missing, which the audit log should show too.
  const change = { ...followed, before: followed.before && { ...followed.before, ...owner.user } };
  // An administrator who once was a customer: her grants follow the order, in case she becomes one again.
  if (isAdministrator(user)) return { ...settled, outcome: 'administrator' };
  const outcome = outcomeOf(change, id, rules) ?? withoutGrant;
  return { ...settled, change, outcome: outcome === 'unchanged' ? explainUnchanged(events, facts, trigger) : outcome };
}
