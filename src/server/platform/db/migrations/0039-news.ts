import { sql, type Kysely } from 'kysely';
import { ownedBy, required } from '../ddl';

/** Replies and gifts from before count as seen. All else that she has gets its mark at her next visit. */
export async function createNewsMarks(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('news_marks')
    .addColumn('user_id', 'integer', ownedBy('users.id'))
    .addColumn('kind', 'text', required)
    .addColumn('target', 'integer', required)
    .addPrimaryKeyConstraint('news_marks_once', ['user_id', 'kind', 'target'])
    .execute();
  await sql`
    insert into news_marks (user_id, kind, target)
    select user_id, 'reply', request_replies.id from request_replies join requests on requests.id = request_id
    union all
    select user_id, 'module', module_id from bonus_gifts`.execute(db);
}
