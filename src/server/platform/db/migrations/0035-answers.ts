import type { Kysely } from 'kysely';
import { indexMaker, ownedBy, required, type TableWithId } from '../ddl';

/** An answer has no key to its question, lesson, module or programme, because it outlives them all. */
export async function createAnswers(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const index = indexMaker(db);
  const statements = [
    tableWithId('answers')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('question_id', 'integer', required)
      .addColumn('wording_hash', 'text', required)
      .addColumn('week', 'text', required)
      .addColumn('question', 'text', required)
      .addColumn('video_id', 'integer', required)
      .addColumn('module_id', 'integer', required)
      .addColumn('programme_id', 'integer', required)
      .addColumn('lesson_title', 'text', required)
      .addColumn('module_title', 'text', required)
      .addColumn('value', 'text', required)
      .addColumn('photo_name', 'text')
      .addColumn('displaced', 'text', required)
      .addColumn('revision', 'integer', required)
      .addColumn('writer', 'text')
      .addColumn('writer_steps', 'text')
      .addColumn('shared_at', 'bigint')
      .addColumn('created_at', 'bigint', required)
      .addColumn('updated_at', 'bigint', required)
      .addUniqueConstraint('answers_once', ['user_id', 'question_id', 'wording_hash', 'week']),
    index('answers', 'shared_at'),
    tableWithId('sharing_consents')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('text', 'text', required)
      .addColumn('given_at', 'bigint', required),
    index('sharing_consents', 'user_id'),
    db.schema
      .alterTable('programmes')
      .addColumn('allows_sharing', 'integer', (allows) => allows.notNull().defaultTo(1)),
  ];
  for (const statement of statements) await statement.execute();
}
