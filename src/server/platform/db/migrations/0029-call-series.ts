import type { Kysely } from 'kysely';
import { required, zeroAtFirst, type TableWithId } from '../ddl';

export async function createCallSeries(db: Kysely<unknown>, tableWithId: TableWithId): Promise<void> {
  await tableWithId('call_series')
    .addColumn('title', 'text', required)
    .addColumn('link', 'text', required)
    .addColumn('audience', 'text', required)
    .addColumn('first_day', 'text', required)
    .addColumn('last_day', 'text')
    .addColumn('time', 'text', required)
    .addColumn('minutes', 'integer', required)
    .addColumn('every_weeks', 'integer', required)
    .addColumn('timed_at', 'bigint', required)
    .addColumn('sequence', 'integer', zeroAtFirst)
    .execute();
  await db.schema.alterTable('recordings').addColumn('audience', 'text').execute();
}
