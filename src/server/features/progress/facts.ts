import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Facts } from './unlocking';

export async function readFacts(db: Db, userId: number): Promise<Facts> {
  const completions = await db.selectFrom('completions').select('video_id').where('user_id', '=', userId).execute();
  const viewings = await db.selectFrom('viewings').selectAll().where('user_id', '=', userId).execute();
  return {
    done: new Set(completions.map((row) => row.video_id)),
    started: new Map(
      viewings.map((row) => [row.video_id, { seconds: row.position_seconds, watchedAt: row.watched_at }]),
    ),
  };
}

export function latestCompletion(db: Db, userId: number) {
  return db
    .selectFrom('completions')
    .select(['video_id', 'completed_at'])
    .where('user_id', '=', userId)
    .orderBy('completed_at', 'desc')
    .executeTakeFirst();
}

/** Each is later than the one before, whatever the clock says, so that there is always one latest. */
export async function recordCompletions(db: Db, userId: number, videoIds: number[], now: number): Promise<void> {
  if (videoIds.length === 0) return;
  const first = Math.max(now, ((await latestCompletion(db, userId))?.completed_at ?? 0) + 1);
  await db
    .insertInto('completions')
    .values(videoIds.map((videoId, index) => ({ user_id: userId, video_id: videoId, completed_at: first + index })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function recordViewing(db: Db, userId: number, videoId: number, seconds: number, now: number) {
  const viewing = { position_seconds: seconds, watched_at: now };
  await db
    .insertInto('viewings')
    .values({ user_id: userId, video_id: videoId, ...viewing })
    .onConflict((conflict) => conflict.columns(['user_id', 'video_id']).doUpdateSet(viewing))
    .execute();
}

/** It counts as started afterwards, so that it stays open and is where she goes on. */
export async function takeBackCompletion(trx: Db, userId: number, videoId: number, now: number): Promise<void> {
  const seconds = (await readFacts(trx, userId)).started.get(videoId)?.seconds ?? 0;
  await trx.deleteFrom('completions').where('user_id', '=', userId).where('video_id', '=', videoId).execute();
  await recordViewing(trx, userId, videoId, seconds, now);
}

export async function forgetProgress(trx: Db, userId: number): Promise<void> {
  await trx.deleteFrom('completions').where('user_id', '=', userId).execute();
  await trx.deleteFrom('viewings').where('user_id', '=', userId).execute();
  await trx.updateTable('users').set({ everything_open: 0 }).where('id', '=', userId).execute();
}

/** The same for many customers in one statement. The videos' places keep the times apart. */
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
