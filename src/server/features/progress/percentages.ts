import type { CustomerStatus } from '../../../contracts/fields';
import type { Percentage } from '../../../contracts/progress';
import type { Db } from '../../platform/db/schema';
import type { Catalog } from '../catalog/catalog';
import { playableIds } from './outline';
import { percentageOf } from './unlocking';

/** The progress of every customer with this status, by her id. It counts in the database, one query per package. */
export async function readPercentages(db: Db, catalog: Catalog, status: CustomerStatus) {
  const percentages: Record<number, Percentage> = {};
  for (const { terms, modules } of catalog.packages) {
    const playable = playableIds(modules);
    const counted = new Set(playable);
    const uncounted = [...catalog.videos.keys()].filter((id) => !counted.has(id));
    const rows = await db
      .selectFrom('users')
      .select((eb) => [
        'id',
        eb
          .selectFrom('completions')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('user_id', '=', 'users.id')
          .$if(uncounted.length > 0, (query) => query.where('video_id', 'not in', uncounted))
          .as('done'),
      ])
      .where('type', '=', 'regular')
      .where('status', '=', status)
      .where('package_id', '=', terms.id)
      .execute();
    // A video may have been added and completed since the catalog was read.
    for (const { id, done } of rows) percentages[id] = percentageOf(Math.min(done ?? 0, counted.size), counted.size);
  }
  return percentages;
}
