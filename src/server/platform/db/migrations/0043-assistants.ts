import type { Kysely } from 'kysely';

export async function addAssistants(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('users')
    .addColumn('assistant', 'integer', (assistant) => assistant.notNull().defaultTo(0))
    .execute();
  await db.schema
    .alterTable('mails')
    .addColumn('is_support', 'integer', (isSupport) => isSupport.notNull().defaultTo(0))
    .execute();
}
