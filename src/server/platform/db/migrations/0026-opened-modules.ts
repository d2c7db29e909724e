import type { Kysely } from 'kysely';

export async function addOpeningDay(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('reached').addColumn('opened_on', 'text').execute();
}
