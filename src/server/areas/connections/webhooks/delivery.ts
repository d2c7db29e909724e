import { MESSAGES_KEPT_DAYS } from '../../../../contracts/connections/webhooks';
import { DAY, HOUR, MINUTE, SECOND } from '../../../platform/clock';
import { readDataFault } from '../../../platform/data-faults';
import { deleteInBatches } from '../../../platform/db/batches';
import type { Row } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { post } from './post';
import { readListeners } from './webhooks';

/** After each failed attempt. They add up to a good three days. */
const PAUSES = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, DAY];
/** How long after a crash the message that was being sent is tried again. */
const ATTEMPT_TAKES = MINUTE;
/** A round sends no more to one webhook, which keeps a backlog from flooding its receiver. */
const MOST_PER_ROUND = 10;
const GONE = 410;

/** By compare-and-set, so that only one of several instances gets it. */
async function takeNext({ db, clock }: Services, webhookId: number): Promise<Row<'webhook_messages'> | undefined> {
  const now = clock();
  const due = await db
    .selectFrom('webhook_messages')
    .select(['id', 'due_at'])
    .where((eb) => eb.and({ webhook_id: webhookId, status: 'waiting' }))
    // A time further ahead than any pause was set by a wrong clock.
    .where((eb) => eb('due_at', '<=', now).or('due_at', '>', now + DAY + HOUR))
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return (
    due &&
    db
      .updateTable('webhook_messages')
      .set((eb) => ({ attempts: eb('attempts', '+', 1), due_at: now + ATTEMPT_TAKES }))
      .where((eb) => eb.and({ ...due, status: 'waiting' }))
      .returningAll()
      .executeTakeFirst()
  );
}

/** Ends at the first failure, so that a receiver which never answers costs the others one wait at most. */
async function sendRound(services: Services, webhook: Row<'webhooks'>, stop: AbortSignal): Promise<void> {
  const { db, clock } = services;
  for (let count = 0; count < MOST_PER_ROUND && !stop.aborted; count += 1) {
    const message = await takeNext(services, webhook.id);
    if (!message) return;
    const outcome = await post(services, webhook, message, stop);
    const mayRetry = message.user_id !== null && outcome.http_status !== GONE;
    const pause = mayRetry ? PAUSES[message.attempts - 1] : undefined;
    const status = !outcome.problem ? 'delivered' : pause ? 'waiting' : 'failed';
    await db
      .updateTable('webhook_messages')
      .set({ ...outcome, status, due_at: clock() + (pause ?? 0) })
      // The coach may have queued it anew meanwhile.
      .where((eb) => eb.and({ id: message.id, due_at: message.due_at }))
      .execute();
    if (outcome.problem) return;
  }
}

export async function sendDueMessages(services: Services, stop: AbortSignal): Promise<void> {
  if (readDataFault(services)) return;
  const listeners = await readListeners(services.db);
  await Promise.all(listeners.map((webhook) => sendRound(services, webhook, stop)));
}

export async function sweepMessages({ db, clock }: Services): Promise<void> {
  const oldest = clock() - MESSAGES_KEPT_DAYS * DAY;
  await deleteInBatches(db, 'webhook_messages', ['id'], (eb) => eb('created_at', '<', oldest));
}
