import type { Kysely } from 'kysely';
import { indexMaker, outliving, ownedBy, required, type TableWithId } from '../ddl';

export async function createSecurityTables(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);

  const statements = [
    db.schema
      .createTable('recovery_codes')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('code_hash', 'text', required)
      .addPrimaryKeyConstraint('recovery_codes_key', ['user_id', 'code_hash']),

    tableWithId('passkeys')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('credential_id', 'text', (id) => id.notNull().unique())
      .addColumn('public_key', 'text', required)
      .addColumn('counter', 'bigint', required)
      .addColumn('device', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('last_used_at', 'bigint'),
    index('passkeys', 'user_id'),

    tableWithId('audit_entries')
      .addColumn('source', 'text', required)
      .addColumn('actor_id', 'integer')
      .addColumn('action', 'text', required)
      .addColumn('user_id', 'integer', outliving('users.id'))
      .addColumn('subject', 'text', required)
      .addColumn('changes', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('audit_entries', 'user_id'),
  ];
  for (const statement of statements) await statement.execute();
}
