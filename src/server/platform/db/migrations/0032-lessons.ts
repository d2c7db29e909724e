import type { Kysely } from 'kysely';
import { blankAtFirst, indexMaker, ownedBy, required, zeroAtFirst, type TableWithId } from '../ddl';

/** A lesson is a row of `videos`, which gains a text and questions, and can be a draft. */
export async function createLessons(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  const statements = [
    db.schema.alterTable('videos').addColumn('text', 'text', blankAtFirst),
    db.schema.alterTable('videos').addColumn('draft', 'integer', zeroAtFirst),
    tableWithId('questions')
      .addColumn('video_id', 'integer', ownedBy('videos.id'))
      .addColumn('position', 'integer', required)
      .addColumn('kind', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('options', 'text')
      .addColumn('scale', 'text')
      .addColumn('repeats', 'integer')
      .addColumn('weekly', 'integer', zeroAtFirst),
    indexMaker(db)('questions', 'video_id'),
  ];
  for (const statement of statements) await statement.execute();
}
