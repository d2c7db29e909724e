import { providerNames } from '../../../contracts/sales/purchases';
import { flag } from '../../platform/db/columns';
import type { Db, Row } from '../../platform/db/schema';
import { randomToken, sha256 } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { editAccounts } from '../accounts/accounts';
import { accountChanges } from '../membership/account-fields';
import { recordEntries } from '../site/audit/entries';
import { forgetReferences, isForgotten } from './forgotten';
import { isWarning, type PaymentMessage } from './message';
import { tellCoach, tellCoachOfStray, tellCustomer } from './notify';
import { aboutOrder } from './order-entries';
import { adoptReferences, createOrder, orderIdOf, updateBuyer } from './references';
import { forgetRefusals } from './refusals';
import { unlessRepeated } from './repetition';
import { settleOrder, type Settlement } from './settle';
import { isMuted } from './shop-sales';
import { describeEvent } from './wording';

const referencesOf = ({ reference, furtherReferences = [] }: PaymentMessage) =>
  reference ? [reference, ...furtherReferences] : [];

function storeEvent(trx: Db, message: PaymentMessage, now: number): Promise<Row<'payment_events'>> {
  return trx
    .insertInto('payment_events')
    .values({
      provider: message.provider,
      key_hash: sha256(message.key ?? randomToken()),
      type: message.type,
      meaning: message.meaning,
      reference: message.reference,
      instalment: message.instalment ?? 0,
      transaction_id: message.transactionId,
      occurred_on: message.occurredOn,
      paid_until: message.paidUntil,
      amount_cents: message.amountCents,
      price_cents: message.priceCents,
      is_test: flag(message.isTest),
      further_references: JSON.stringify(message.furtherReferences ?? []),
      outcome: 'recorded',
      received_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function auditPayment(
  trx: Db,
  event: Row<'payment_events'>,
  { order, change, rules }: Settlement,
  now: number,
): Promise<void> {
  if (!change) return;
  const changes = accountChanges(rules, change.before, change.after);
  const action = `${providerNames[event.provider]}: ${describeEvent(event)}`;
  if (changes.length > 0)
    await recordEntries(trx, [{ source: 'webhook', action, ...aboutOrder(order, change.after.id, changes) }], now);
}

/** Stores a verified message and applies its order, all or nothing. A repetition changes nothing. */
export function receive(
  { db, clock, config }: Pick<Services, 'db' | 'clock' | 'config'>,
  received: PaymentMessage,
): Promise<void> {
  return editAccounts(db, async (trx) => {
    const now = clock();
    await forgetRefusals(trx, received.provider);
    const { reference } = received;
    const knownId = await orderIdOf(trx, reference);
    const muted = !knownId && (await isMuted(trx, received));
    // Its further ids are forgotten too, because the order's next message may use one of those.
    if ((muted && received.order) || (await isForgotten(trx, reference)))
      return forgetReferences(trx, referencesOf(received));
    const message = await unlessRepeated(trx, received, knownId);
    if (!message) return;

    const event = await storeEvent(trx, message, now);
    if (!reference || muted) return;
    const orderId = knownId ?? (await createOrder(trx, message, now));
    if (!orderId) {
      if (isWarning(event.meaning) && !message.isAttempt) await tellCoachOfStray(trx, event, config.baseUrl, now);
      return;
    }

    const isAddressNew = !knownId || (await updateBuyer(trx, orderId, message));
    await adoptReferences(trx, orderId, [reference]);
    const settlement = await settleOrder(trx, orderId, now, { event, isAddressNew });
    await auditPayment(trx, event, settlement, now);
    await tellCustomer(trx, settlement, config.baseUrl, now);
    await tellCoach(trx, event, settlement, config.baseUrl, now);
    await trx.updateTable('payment_events').set({ outcome: settlement.outcome }).where('id', '=', event.id).execute();
  });
}
