import type { Kysely } from 'kysely';
import { blankAtFirst, required } from '../ddl';

export async function addIntroductionsAndPictures(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('modules').addColumn('introduction', 'text', blankAtFirst).execute();
  await db.schema
    .createTable('pictures')
    .addColumn('name', 'text', (name) => required(name).primaryKey())
    .addColumn('unused_since', 'bigint')
    .execute();
}
