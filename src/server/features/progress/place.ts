import { groupBy } from '../../platform/db/batches';
import type { Db, Row } from '../../platform/db/schema';
import { isPlayable, type Catalog } from '../catalog/catalog';
import { outlineOf } from './outline';
import { percentageOf, type Outline } from './unlocking';

/** Where a customer stands among the modules of her package. */
export interface Place {
  /** The number of the furthest module that she has finished or left behind. */
  passed: number;
  /** The index of the module that she is at. Absent when nothing lies ahead. */
  current?: number;
  percent: number;
}

/** A video that is added behind her does not set her back, and a look far ahead does not move her on. */
export function placeIn(outline: Outline, doneIn: (moduleId: number) => number): Place {
  let [passed, done, playable] = [0, 0, 0];
  let hasSkipped = false;
  for (const [index, { id, videoIds }] of outline.entries()) {
    const count = Math.min(doneIn(id), videoIds.length);
    hasSkipped ||= count === 0 && videoIds.length > 0;
    if (count > 0 && !hasSkipped) passed = count === videoIds.length ? index + 1 : index;
    done += count;
    playable += videoIds.length;
  }
  const current = outline.findIndex(({ videoIds }, index) => index >= passed && videoIds.length > 0);
  return { passed, current: current < 0 ? undefined : current, percent: percentageOf(done, playable).display };
}

/** How many playable videos each customer has done in each module: one customer's, or all active ones'. */
export async function readDoneCounts(db: Db, catalog: Catalog, userId?: number) {
  const unplayable = [...catalog.videos.values()].filter((video) => !isPlayable(video)).map(({ id }) => id);
  const rows = await db
    .selectFrom('completions')
    .innerJoin('videos', 'videos.id', 'video_id')
    .select((eb) => ['user_id', 'module_id', eb.fn.countAll<number>().as('count')])
    .where((eb) =>
      userId
        ? eb('user_id', '=', userId)
        : eb('user_id', 'in', eb.selectFrom('users').select('id').where('status', '=', 'active')),
    )
    .$if(unplayable.length > 0, (query) => query.where('video_id', 'not in', unplayable))
    .groupBy(['user_id', 'module_id'])
    .execute();
  const byUser = groupBy(rows, (row) => row.user_id);
  return (id: number) => (moduleId: number) => byUser.get(id)?.find((row) => row.module_id === moduleId)?.count ?? 0;
}

/** Gives the place of that one customer, or of any active one. */
export async function readPlaces(db: Db, catalog: Catalog, userId?: number) {
  const doneBy = await readDoneCounts(db, catalog, userId);
  const outlines = new Map(catalog.packages.map(({ terms, modules }) => [terms.id, outlineOf(modules)]));
  return (user: Pick<Row<'users'>, 'id' | 'package_id'>) =>
    placeIn(outlines.get(user.package_id) ?? [], doneBy(user.id));
}
