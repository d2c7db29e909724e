import type { Kysely } from 'kysely';

export async function addAssistants(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('users')
    .addColumn('assistant', 'integer', (assistant) => assistant.notNull().defaultTo(0))
    .execute();
}
