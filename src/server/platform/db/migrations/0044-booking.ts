import type { Kysely } from 'kysely';
import { blankAtFirst, indexMaker } from '../ddl';

export async function addBooking(db: Kysely<unknown>): Promise<void> {
  const calls = db.schema.alterTable('one_to_one_calls');
  await calls.addColumn('minutes', 'integer', (minutes) => minutes.notNull().defaultTo(60)).execute();
  await calls.addColumn('topic', 'text', blankAtFirst).execute();
  await calls.addColumn('time_zone', 'text', blankAtFirst).execute();
  await calls.addColumn('confirmed_at', 'bigint').execute();
  await indexMaker(db)('one_to_one_calls', 'starts_at').execute();
}
