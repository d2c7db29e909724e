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

export async function recordCompletions(db: Db, userId: number, videoIds: number[], now: number): Promise<void> {
  if (videoIds.length === 0) return;
  await db
    .insertInto('completions')
    .values(videoIds.map((videoId) => ({ user_id: userId, video_id: videoId, completed_at: now })))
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
