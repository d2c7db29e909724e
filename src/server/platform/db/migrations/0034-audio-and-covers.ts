import type { Kysely } from 'kysely';
import { zeroAtFirst } from '../ddl';

export async function addAudioAndCovers(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('media').addColumn('is_audio', 'integer', zeroAtFirst).execute();
  for (const table of ['programmes', 'modules', 'videos'])
    await db.schema.alterTable(table).addColumn('cover_name', 'text').execute();
}
