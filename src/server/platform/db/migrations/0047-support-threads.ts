import { sql, type Kysely } from 'kysely';
import { indexMaker, outliving, ownedBy, perhapsOwnedBy, required, zeroAtFirst, type TableWithId } from '../ddl';

/** Both sides write in a request, the customer attaches screenshots, and the coach keeps saved replies. */
export async function createSupportThreads(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);
  const statements = [
    db.schema.alterTable('requests').addColumn('waiting_from', 'integer', zeroAtFirst),
    db.schema.alterTable('requests').addColumn('followed_up_at', 'bigint'),

    db.schema.alterTable('request_replies').addColumn('from_customer', 'integer', zeroAtFirst),
    db.schema.alterTable('request_replies').addColumn('author_id', 'integer', outliving('users.id')),
    db.schema.alterTable('request_replies').addColumn('by_team', 'integer', zeroAtFirst),
    db.schema.alterTable('request_replies').addColumn('waited_since', 'bigint'),
    index('request_replies', 'author_id'),

    tableWithId('screenshots')
      .addColumn('name', 'text', (name) => name.notNull().unique())
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('request_id', 'integer', perhapsOwnedBy('requests.id'))
      .addColumn('message_id', 'integer', zeroAtFirst)
      .addColumn('width', 'integer', required)
      .addColumn('height', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    index('screenshots', 'user_id'),
    index('screenshots', 'request_id'),

    tableWithId('saved_replies')
      .addColumn('title', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('coach_only', 'integer', zeroAtFirst),
  ];
  for (const statement of statements) await statement.execute();

  await sql`update request_replies
    set waited_since = (select created_at from requests where requests.id = request_replies.request_id)
    where id in (select min(id) from request_replies group by request_id)`.execute(db);
}
