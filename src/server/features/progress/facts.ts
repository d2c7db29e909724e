import { sql } from 'kysely';
import { prepared } from '../../platform/db/prepared';
import type { Db } from '../../platform/db/schema';
import type { Facts } from './unlocking';

/** As one row, since making an object of each costs more than finding it. */
const selectDone = prepared((db, userId: number) => {
  const own = db.selectFrom('completions').where('user_id', '=', userId);
  return db.selectNoFrom([
    own.select(sql<string | null>`string_agg(cast(video_id as text), ',')`.as('ids')).as('ids'),
    own.select('video_id').orderBy('completed_at', 'desc').limit(sql.lit(1)).as('latest'),
  ]);
});

const selectUnfinished = prepared((db, userId: number) =>
  db
    .selectFrom('viewings')
    .select(['video_id', 'position_seconds', 'watched_at'])
    .where('user_id', '=', userId)
    .where('video_id', 'not in', db.selectFrom('completions').select('video_id').where('user_id', '=', userId)),
);

/** `started` leaves out what is done. `latest` is the video that she completed last. */
export async function readFacts(db: Db, userId: number): Promise<Facts & { latest?: number }> {
  const [done] = await selectDone(db, userId);
  const viewings = await selectUnfinished(db, userId);
  return {
    done: new Set(done?.ids?.split(',').map(Number)),
    latest: done?.latest ?? undefined,
    started: new Map(
      viewings.map((row) => [row.video_id, { seconds: row.position_seconds, watchedAt: row.watched_at }]),
    ),
  };
}

export async function readPosition(db: Db, userId: number, videoId: number): Promise<number> {
  const own = db.selectFrom('viewings').where('user_id', '=', userId).where('video_id', '=', videoId);
  return (await own.select('position_seconds').executeTakeFirst())?.position_seconds ?? 0;
}

const selectLatestTime = prepared((db, userId: number) =>
  db
    .selectFrom('completions')
    .select((eb) => eb.fn.max('completed_at').as('time'))
    .where('user_id', '=', userId),
);

/** Each is later than the one before, whatever the clock says, so that there is always one latest. */
export async function recordCompletions(db: Db, userId: number, videoIds: number[], now: number): Promise<void> {
  if (videoIds.length === 0) return;
  const first = Math.max(now, ((await selectLatestTime(db, userId))[0]?.time ?? 0) + 1);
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
  const seconds = await readPosition(trx, userId, videoId);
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
