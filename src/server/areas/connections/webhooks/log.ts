import type { ExpressionBuilder } from 'kysely';
import { fullName } from '../../../../common/german';
import type { WebhookMessage } from '../../../../contracts/connections/webhooks';
import { isoTime } from '../../../platform/clock';
import type { Db, Tables } from '../../../platform/db/schema';

const SHOWN = 100;
/** The third attempt comes after five minutes, and the fourth half an hour later. */
const ATTEMPTS_BEFORE_ALERT = 4;

/** It is no test, and its last attempt has failed. */
export const isUndelivered = (eb: ExpressionBuilder<Tables, 'webhook_messages'>) =>
  eb.and([eb('status', 'in', ['waiting', 'failed']), eb('problem', 'is not', null), eb('user_id', 'is not', null)]);

/** For each webhook that has undelivered messages. */
export const countUndelivered = (db: Db) =>
  db
    .selectFrom('webhook_messages')
    .select((eb) => ['webhook_id', eb.fn.countAll<number>().as('count'), eb.fn.max('id').as('latestId')])
    .where(isUndelivered)
    .groupBy('webhook_id');

/** The webhooks that are on and have failed for long, or for good. */
export async function readDeadWebhooks(db: Db) {
  const webhooks = await db.selectFrom('webhooks').select(['id', 'name']).where('is_on', '=', 1).execute();
  if (webhooks.length === 0) return [];
  const troubled = await countUndelivered(db)
    .where((eb) => eb('status', '=', 'failed').or('attempts', '>=', ATTEMPTS_BEFORE_ALERT))
    .execute();
  return webhooks.flatMap(({ id, name }) =>
    troubled.filter(({ webhook_id }) => webhook_id === id).map(({ latestId }) => ({ name, latestId })),
  );
}

export async function readLog(db: Db): Promise<WebhookMessage[]> {
  const rows = await db
    .selectFrom('webhook_messages')
    .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
    .leftJoin('users', 'users.id', 'user_id')
    .selectAll('webhook_messages')
    .select(['webhooks.name', 'firstname', 'lastname', 'username'])
    .orderBy('webhook_messages.id', 'desc')
    .limit(SHOWN)
    .execute();
  return rows.map(({ user_id, firstname, lastname, username, ...row }) => ({
    id: row.id,
    webhookName: row.name,
    event: row.event,
    customer: user_id
      ? {
          id: user_id,
          name: fullName({ firstname: firstname ?? '', lastname: lastname ?? '', username: username ?? '' }),
        }
      : undefined,
    status: row.status,
    attempts: row.attempts,
    problem: row.problem ?? undefined,
    httpStatus: row.http_status ?? undefined,
    createdAt: isoTime(row.created_at),
    nextTryAt: row.status === 'waiting' && row.problem ? isoTime(row.due_at) : undefined,
    body: row.body,
  }));
}
