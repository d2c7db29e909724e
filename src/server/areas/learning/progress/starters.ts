import { batchesOf } from '../../../platform/db/batches';
import type { Db } from '../../../platform/db/schema';
import type { Catalog } from '../../content/catalog/catalog';

const CUSTOMERS_PER_QUERY = 250;

/**
 * Returns a function that tells whether a customer who has started at all has done so in one programme. A video in the
 * bin belongs to none, and so counts for all.
 */
export async function readStarters(db: Db, { programmes }: Catalog, userIds: number[]) {
  if (programmes.length === 1) return () => true;
  const started = new Set<string>();
  for (const batch of batchesOf(userIds, CUSTOMERS_PER_QUERY)) {
    for (const table of ['completions', 'video_viewings'] as const) {
      const rows = await db
        .selectFrom(table)
        .innerJoin('videos', 'videos.id', 'video_id')
        .innerJoin('modules', 'modules.id', 'videos.module_id')
        .select(['user_id', 'programme_id'])
        .distinct()
        .where('user_id', 'in', batch)
        .execute();
      for (const row of rows) started.add(`${row.user_id}/${row.programme_id}`);
    }
    for (const table of ['shelved_completions', 'shelved_viewings'] as const) {
      const rows = await db.selectFrom(table).select('user_id').distinct().where('user_id', 'in', batch).execute();
      for (const row of rows) started.add(`${row.user_id}/any`);
    }
  }
  return (userId: number, programmeId: number) =>
    started.has(`${userId}/${programmeId}`) || started.has(`${userId}/any`);
}
