import type { Kysely } from 'kysely';

/** Neither id is a reference: a note outlives its call, and a parcel its sender's account. */
export async function addCallNotes(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('coach_notes').addColumn('call_id', 'integer').execute();
  await db.schema.alterTable('coach_notes').addColumn('call_starts_at', 'bigint').execute();
  await db.schema.createIndex('coach_notes_call').unique().on('coach_notes').columns(['user_id', 'call_id']).execute();
  await db.schema.alterTable('users').addColumn('welcome_package_sent_by', 'integer').execute();
}
