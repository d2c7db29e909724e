import type { Kysely } from 'kysely';
import { zeroAtFirst } from '../ddl';

/** An import knows how many one-to-one calls were held, but not when. */
export async function allowUndatedCalls(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('one_to_one_calls').addColumn('undated', 'integer', zeroAtFirst).execute();
}
