import { sql, type SelectQueryBuilder } from 'kysely';
import { HOUR } from '../../platform/clock';
import type { Tables } from '../../platform/db/schema';
import { refuse } from '../../platform/errors';

const MESSAGES_PER_HOUR = 60;

/** `written` selects one customer's messages. */
export async function refuseFlood<Table extends 'thread_messages' | 'request_replies'>(
  written: SelectQueryBuilder<Tables, Table, object>,
  now: number,
): Promise<void> {
  const recent = await written.where(sql<boolean>`created_at > ${now - HOUR}`).execute();
  if (recent.length >= MESSAGES_PER_HOUR) throw refuse('too-many-attempts');
}
