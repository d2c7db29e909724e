import type { Kysely } from 'kysely';
import { blankAtFirst, indexMaker, outliving, ownedBy, required, zeroAtFirst } from '../ddl';

/** What the coach has prepared for the end of a programme, and who has reached it. */
export async function createEndings(db: Kysely<unknown>): Promise<void> {
  const statements = [
    db.schema
      .createTable('endings')
      .addColumn('programme_id', 'integer', (id) => ownedBy('programmes.id')(id).primaryKey())
      .addColumn('choices', 'text', required)
      .addColumn('offer_package_id', 'integer', outliving('packages.id')),

    db.schema
      .createTable('finishes')
      .addColumn('user_id', 'integer', ownedBy('users.id'))
      .addColumn('programme_id', 'integer', ownedBy('programmes.id'))
      .addColumn('started_on', 'text')
      .addColumn('finished_on', 'text')
      .addColumn('module_count', 'integer', zeroAtFirst)
      .addColumn('lesson_count', 'integer', zeroAtFirst)
      .addColumn('last_video_id', 'integer')
      .addColumn('feedback', 'text', (feedback) => feedback.notNull().defaultTo('[]'))
      .addColumn('feedback_at', 'bigint')
      .addColumn('quoting', 'text', (quoting) => quoting.notNull().defaultTo('no'))
      .addColumn('quoting_wording', 'text', blankAtFirst)
      .addColumn('quoting_at', 'bigint')
      .addColumn('narrowed_at', 'bigint')
      .addColumn('unread_finish', 'integer', zeroAtFirst)
      .addColumn('unread_feedback', 'integer', zeroAtFirst)
      .addColumn('unread_narrowing', 'integer', zeroAtFirst)
      .addColumn('news_at', 'bigint', zeroAtFirst)
      .addPrimaryKeyConstraint('finishes_once', ['user_id', 'programme_id']),
    indexMaker(db)('finishes', 'news_at'),
  ];
  for (const statement of statements) await statement.execute();
}
