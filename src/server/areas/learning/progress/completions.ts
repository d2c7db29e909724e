import { PostgresAdapter, sql } from 'kysely';
import { prepared } from '../../../platform/db/prepared';
import { revise, revisionOf } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import type { Member } from '../../membership/members';
import { readPosition, recordViewing } from '../watching/positions';

/**
 * The catalog's revision, for a write of progress. An edit stores what customers have reached, so the two must not
 * overlap: on PostgreSQL this makes them wait for each other, and SQLite has only one writer anyway.
 */
const heldCatalogRevision = (db: Db) =>
  revisionOf(db, 'catalog').$if(db.getExecutor().adapter instanceof PostgresAdapter, (query) => query.forShare());

/**
 * A completion's time is always later than the user's earlier ones, whatever the clock says, so that exactly one is the
 * latest.
 */
const insertCompletion = prepared((db, userId: number, videoId: number, now: number) => {
  const time = db
    .selectFrom('completions')
    .select(sql<number>`case when max(completed_at) >= ${now} then max(completed_at) + 1 else ${now} end`.as('time'))
    .where('user_id', '=', userId);
  return db
    .insertInto('completions')
    .values({ user_id: userId, video_id: videoId, completed_at: time })
    .onConflict((conflict) => conflict.doNothing())
    .returning(heldCatalogRevision(db).as('catalogRevision'));
});

/** Returns the catalog's revision at the moment of writing, or nothing if the video was done already. */
export const recordCompletion = async (db: Db, userId: number, videoId: number, now: number) =>
  (await insertCompletion(db, userId, videoId, now))[0]?.catalogRevision;

export async function recordCompletions(db: Db, userId: number, videoIds: number[], now: number): Promise<void> {
  for (const videoId of videoIds) await insertCompletion(db, userId, videoId, now);
}

/**
 * Keeps a started video open, or all in a programme, until she undoes what is now her latest completion there. Call it
 * when the coach takes "everything open" back.
 */
export async function keepStartedVideos(
  trx: Db,
  userId: number,
  which: { video_id: number } | { programme_id: number },
): Promise<void> {
  const done = trx.selectFrom('completions').select('video_id').where('user_id', '=', userId);
  const started = trx
    .selectFrom('video_viewings')
    .innerJoin('videos', 'videos.id', 'video_id')
    .innerJoin('modules', 'modules.id', 'module_id')
    .select(['user_id', sql.lit('video').as('kind'), 'programme_id', 'video_id'])
    .select((eb) =>
      eb
        .selectFrom('completions as earlier')
        .innerJoin('videos as earlier_video', 'earlier_video.id', 'earlier.video_id')
        .innerJoin('modules as earlier_module', 'earlier_module.id', 'earlier_video.module_id')
        .select('earlier.video_id')
        .where('earlier.user_id', '=', userId)
        .whereRef('earlier_module.programme_id', '=', 'modules.programme_id')
        .where('earlier_module.bonus_audience', 'is', null)
        .orderBy('earlier.completed_at', 'desc')
        .limit(1)
        .as('earned_by'),
    )
    .where('user_id', '=', userId)
    .where('video_id', 'not in', done)
    .where('modules.bonus_audience', 'is', null)
    .where((eb) => eb.and(which));
  await trx
    .insertInto('reached')
    .columns(['user_id', 'kind', 'programme_id', 'target', 'earned_by'])
    .expression(started)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * Whoever deletes progress calls this in the same transaction, for the sake of `openSummaryCache`. Without a customer,
 * everybody's is read again.
 */
export async function noteDeletedProgress(trx: Db, userId?: number): Promise<void> {
  if (userId === undefined) return revise(trx, 'progress', () => Promise.resolve());
  await trx
    .updateTable('users')
    .set((eb) => ({ progress_removals: eb('progress_removals', '+', 1) }))
    .where('id', '=', userId)
    .execute();
}

/** Undoes a completion with all that it has brought her. The video stays open, and is the one to continue with. */
export async function takeBackCompletion(trx: Db, userId: number, videoId: number, now: number): Promise<void> {
  await heldCatalogRevision(trx).execute();
  await trx.deleteFrom('completions').where('user_id', '=', userId).where('video_id', '=', videoId).execute();
  await trx.deleteFrom('reached').where('user_id', '=', userId).where('earned_by', '=', videoId).execute();
  await recordViewing(trx, userId, videoId, await readPosition(trx, userId, videoId), now);
  await keepStartedVideos(trx, userId, { video_id: videoId });
  await noteDeletedProgress(trx, userId);
}

/** Nothing says which programme a video in the bin was in, so its progress goes only with that of her only programme. */
export async function forgetProgress(trx: Db, { id: userId, programmeId, elsewhere }: Member): Promise<void> {
  await heldCatalogRevision(trx).execute();
  const videos = trx
    .selectFrom('videos')
    .innerJoin('modules', 'modules.id', 'module_id')
    .select('videos.id')
    .where('programme_id', '=', programmeId);
  await trx.deleteFrom('reached').where('user_id', '=', userId).where('programme_id', '=', programmeId).execute();
  for (const table of ['completions', 'video_viewings'] as const)
    await trx.deleteFrom(table).where('user_id', '=', userId).where('video_id', 'in', videos).execute();
  if (elsewhere.length === 0)
    for (const table of ['shelved_completions', 'shelved_viewings'] as const)
      await trx.deleteFrom(table).where('user_id', '=', userId).execute();
  await noteDeletedProgress(trx, userId);
}

/**
 * Like `recordCompletions`, for many customers in one statement. Each video's position is added to the time, so that
 * the times differ and follow the course's order.
 */
export async function recordCompletionsForAll(
  trx: Db,
  userIds: number[],
  videoIds: number[],
  now: number,
): Promise<void> {
  const pairs = trx
    .selectFrom(['users', 'videos'])
    .innerJoin('modules', 'modules.id', 'videos.module_id')
    .select([
      'users.id as user_id',
      'videos.id as video_id',
      sql<number>`cast(${now} as bigint) + modules.position * 1000 + videos.position`.as('completed_at'),
    ])
    .where('users.id', 'in', userIds)
    .where('videos.id', 'in', videoIds);
  await trx
    .insertInto('completions')
    .columns(['user_id', 'video_id', 'completed_at'])
    .expression(pairs)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
