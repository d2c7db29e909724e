import type { Kysely } from 'kysely';
import { outliving, required, zeroAtFirst } from '../ddl';

export async function addAudioAndCovers(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('media').addColumn('is_audio', 'integer', zeroAtFirst).execute();
  for (const table of ['programmes', 'modules', 'videos'])
    await db.schema.alterTable(table).addColumn('cover_name', 'text').execute();

  await db.schema
    .createTable('covers')
    .addColumn('name', 'text', (name) => required(name).primaryKey())
    .execute();

  await db.schema
    .createTable('welcome_video')
    .addColumn('id', 'integer', (id) => id.primaryKey())
    .addColumn('link', 'text')
    .addColumn('media_id', 'integer', outliving('media.id'))
    .addColumn('incoming_media_id', 'integer', outliving('media.id'))
    .addColumn('cover_name', 'text')
    .execute();
}
