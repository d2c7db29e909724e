import { sql, type Kysely } from 'kysely';
import { zeroAtFirst, type Engine } from '../ddl';

/** Lets the dashboard tell whose progress was taken back, and search which trigrams begin with a short word. */
export async function prepareFewerReads(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await db.schema.alterTable('users').addColumn('progress_removals', 'integer', zeroAtFirst).execute();
  // It is a view of the index and stores nothing. The other two kinds would count all of a trigram's rows first.
  if (engine === 'sqlite')
    await sql`create virtual table search_terms using fts5vocab(search_trigrams, instance)`.execute(db);
}
