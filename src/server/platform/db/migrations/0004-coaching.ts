import { sql, type Kysely } from 'kysely';
import { indexMaker, ownedBy, required, type TableWithId } from '../ddl';

export async function createCoachingTables(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);
  const ofCustomer = (name: string) => db.schema.createTable(name).addColumn('user_id', 'integer', ownedBy('users.id'));

  const statements = [
    db.schema
      .createTable('group_calls')
      .addColumn('week', 'text', (week) => week.primaryKey())
      .addColumn('starts_at', 'bigint', required)
      .addColumn('state', 'text', (state) => state.notNull().check(sql`state in ('regular', 'moved', 'cancelled')`)),

    tableWithId('group_call_topics')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('week', 'text', ownedBy('group_calls.week'))
      .addColumn('wished_for_week', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('group_call_topics', 'user_id'),
    index('group_call_topics', 'week'),

    ofCustomer('calendar_feeds')
      .addColumn('token', 'text', (token) => token.notNull().unique())
      .addPrimaryKeyConstraint('calendar_feeds_key', ['user_id']),

    tableWithId('one_to_one_calls')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('starts_at', 'bigint', required)
      .addColumn('held', 'integer', required)
      .addUniqueConstraint('one_to_one_calls_once', ['user_id', 'starts_at']),

    tableWithId('request_replies')
      .addColumn('request_id', 'integer', ownedBy('requests.id'))
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('request_replies', 'request_id'),

    tableWithId('coach_notes')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('coach_notes', 'user_id'),

    ofCustomer('put_off_needs')
      .addColumn('key', 'text', required)
      .addColumn('shown_again_on', 'text', required)
      .addPrimaryKeyConstraint('put_off_needs_key', ['user_id', 'key']),

    ofCustomer('unwanted_reminders')
      .addColumn('kind', 'text', required)
      .addPrimaryKeyConstraint('unwanted_reminders_key', ['user_id', 'kind']),

    ofCustomer('mail_occasions')
      .addColumn('occasion', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addPrimaryKeyConstraint('mail_occasions_key', ['user_id', 'occasion']),
    index('mail_occasions', 'created_at'),
  ];
  for (const statement of statements) await statement.execute();
}
