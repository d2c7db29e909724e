import type { Kysely } from 'kysely';
import { indexMaker, ownedBy, perhapsOwnedBy, required, type TableWithId } from '../ddl';

export async function createScheduledMailings(db: Kysely<unknown>, table: TableWithId): Promise<void> {
  await table('scheduled_mailings')
    .addColumn('user_id', 'integer', perhapsOwnedBy('users.id'))
    .addColumn('audience', 'text')
    .addColumn('list_name', 'text')
    .addColumn('subject', 'text', required)
    .addColumn('message', 'text', required)
    .addColumn('send_at', 'bigint', required)
    .addColumn('state', 'text', required)
    .addColumn('occasion', 'text', required)
    .execute();
  await db.schema
    .createTable('scheduled_recipients')
    .addColumn('mailing_id', 'integer', ownedBy('scheduled_mailings.id'))
    .addColumn('user_id', 'integer', ownedBy('users.id'))
    .addPrimaryKeyConstraint('scheduled_recipients_once', ['mailing_id', 'user_id'])
    .execute();
  await indexMaker(db)('scheduled_mailings', 'user_id').execute();
  await indexMaker(db)('scheduled_recipients', 'user_id').execute();
}
