import { randomBytes } from 'node:crypto';
import type { WebhookEvent } from '../../../../contracts/connections/webhooks';
import { isoTime } from '../../../platform/clock';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db, Row } from '../../../platform/db/schema';
import { randomName } from '../../../platform/secrets';
import type { SharedPerson } from '../present';

export const SECRET_PREFIX = 'whsec_';

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

export const eventsOf = (webhook: Row<'webhooks'>) => JSON.parse(webhook.events) as WebhookEvent[];

/**
 * The webhooks that are switched on. They are edited under the settings' revision, which every request has read anyway,
 * so that finding none costs a completion no query.
 */
export const readListeners = cachedByRevision('settings', async (db) => {
  const rows = await db.selectFrom('webhooks').selectAll().where('is_on', '=', 1).orderBy('id').execute();
  return rows.map((row) => ({ ...row, wanted: eventsOf(row) }));
});
export type Listener = Awaited<ReturnType<typeof readListeners>>[number];

export interface Report {
  event: WebhookEvent;
  data: { customer: SharedPerson } & Record<string, unknown>;
  isTest?: boolean;
}

/** Call it in the transaction of the change. The body is fixed here, so every attempt sends the same. */
export async function queueReports(
  trx: Db,
  listeners: Pick<Listener, 'id' | 'wanted'>[],
  reports: Report[],
  now: number,
): Promise<void> {
  for (const { event, data, isTest = false } of reports)
    for (const listener of listeners.filter(({ wanted }) => wanted.includes(event))) {
      const id = `msg_${randomName()}`;
      await trx
        .insertInto('webhook_messages')
        .values({
          webhook_id: listener.id,
          user_id: isTest ? null : data.customer.id,
          public_id: id,
          event,
          body: JSON.stringify({ id, type: event, timestamp: isoTime(now), test: isTest, data }),
          status: 'waiting',
          created_at: now,
        })
        .execute();
    }
}

/** Returns whether the mark is new. */
export async function addMark(trx: Db, mark: Row<'webhook_marks'>): Promise<boolean> {
  const adding = trx.insertInto('webhook_marks').values(mark);
  return Boolean(
    await adding
      .onConflict((conflict) => conflict.doNothing())
      .returning('user_id')
      .executeTakeFirst(),
  );
}
