import type { CustomerStatus } from '../../../contracts/fields';
import type { Percentage } from '../../../contracts/progress';
import type { Db } from '../../platform/db/schema';
import type { Catalog } from '../catalog/catalog';
import { playableIds } from './outline';
import { percentageOf } from './unlocking';

/** Completions that count for nothing in her package are rare, so they are looked up by video and taken off. */
async function readUncounted(db: Db, videoIds: number[], packageId: number): Promise<Map<number, number>> {
  if (videoIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('completions')
    .select((eb) => ['user_id', eb.fn.countAll<number>().as('count')])
    .where('video_id', 'in', videoIds)
    .groupBy('user_id')
    .having((eb) => eb(eb.selectFrom('users').select('package_id').whereRef('id', '=', 'user_id'), '=', packageId))
    .execute();
  return new Map(rows.map((row) => [row.user_id, row.count]));
}

/** The progress of every customer with this status, by her id. The database does the counting. */
export async function readPercentages(db: Db, catalog: Catalog, status: CustomerStatus) {
  const percentages: Record<number, Percentage> = {};
  for (const { terms, modules } of catalog.packages) {
    const counted = new Set(playableIds(modules));
    const uncounted = await readUncounted(
      db,
      [...catalog.videos.keys()].filter((id) => !counted.has(id)),
      terms.id,
    );
    const rows = await db
      .selectFrom('users')
      .select((eb) => [
        'id',
        eb
          .selectFrom('completions')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('user_id', '=', 'users.id')
          .as('all'),
      ])
      .where('type', '=', 'regular')
      .where('status', '=', status)
      .where('package_id', '=', terms.id)
      .execute();
    for (const { id, all } of rows) {
      const done = (all ?? 0) - (uncounted.get(id) ?? 0);
      // Content and progress may have changed between the queries.
      percentages[id] = percentageOf(Math.max(0, Math.min(done, counted.size)), counted.size);
    }
  }
  return percentages;
}
