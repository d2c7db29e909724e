import type { Kysely } from 'kysely';
import { indexMaker, outliving, ownedBy, perhapsOwnedBy, required, zeroAtFirst, type TableWithId } from '../ddl';

/** Public sign-up, API keys and outgoing webhooks. */
export async function createConnectionTables(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);
  const statements = [
    db.schema
      .createTable('signup_pages')
      .addColumn('package_id', 'integer', (id) => ownedBy('packages.id')(id).primaryKey())
      .addColumn('slug', 'text', (slug) => slug.notNull().unique())
      .addColumn('is_on', 'integer', required)
      .addColumn('title', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('accepted', 'text', required),

    tableWithId('signups')
      .addColumn('package_id', 'integer', outliving('packages.id'))
      .addColumn('email', 'text', required)
      .addColumn('email_key', 'text', required)
      .addColumn('consent', 'text', required)
      .addColumn('token_hash', 'text', (hash) => hash.unique())
      .addColumn('requested_at', 'bigint', required)
      .addColumn('user_id', 'integer', perhapsOwnedBy('users.id'))
      .addColumn('confirmed_at', 'bigint'),
    index('signups', 'user_id'),
    index('signups', 'email_key'),

    tableWithId('api_keys')
      .addColumn('name', 'text', required)
      .addColumn('secret_hash', 'text', (hash) => hash.unique())
      .addColumn('ending', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('last_used_at', 'bigint'),

    tableWithId('webhooks')
      .addColumn('name', 'text', required)
      .addColumn('url', 'text', required)
      .addColumn('secret', 'text', required)
      .addColumn('events', 'text', required)
      .addColumn('is_on', 'integer', required),

    tableWithId('webhook_messages')
      .addColumn('webhook_id', 'integer', ownedBy('webhooks.id'))
      .addColumn('user_id', 'integer', perhapsOwnedBy('users.id'))
      .addColumn('public_id', 'text', required)
      .addColumn('event', 'text', required)
      .addColumn('body', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('attempts', 'integer', zeroAtFirst)
      .addColumn('due_at', 'bigint', zeroAtFirst)
      .addColumn('problem', 'text')
      .addColumn('http_status', 'integer')
      .addColumn('created_at', 'bigint', required),
    index('webhook_messages', 'user_id'),
    db.schema.createIndex('webhook_messages_due').on('webhook_messages').columns(['webhook_id', 'status', 'due_at']),

    db.schema
      .createTable('webhook_marks')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('kind', 'text', required)
      .addColumn('target', 'integer', required)
      .addPrimaryKeyConstraint('webhook_marks_once', ['user_id', 'kind', 'target']),
  ];
  for (const statement of statements) await statement.execute();
}
