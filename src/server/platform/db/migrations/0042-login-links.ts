import type { Kysely } from 'kysely';

export async function addLoginLinks(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('one_time_links').addColumn('code_hash', 'text').execute();
  await db.schema.alterTable('one_time_links').addColumn('spent_by', 'text').execute();
}
