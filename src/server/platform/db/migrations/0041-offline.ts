import type { Kysely } from 'kysely';

export async function allowOffline(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('programmes')
    .addColumn('allows_offline', 'integer', (allows) => allows.notNull().defaultTo(0))
    .execute();
}
