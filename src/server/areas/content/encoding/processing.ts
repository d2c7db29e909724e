import type { Processing } from '../../../../contracts/content/processing';
import { HOUR } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { hasFfmpeg } from '../media/ffmpeg';

/** A job that nobody has taken up for this long has no worker. */
const LONGEST_IDLE = HOUR;

export async function readProcessing(db: Db): Promise<Processing[]> {
  const rows = await db
    .selectFrom('media')
    .leftJoin('videos as playing', 'playing.media_id', 'media.id')
    .leftJoin('videos as awaiting', 'awaiting.incoming_media_id', 'media.id')
    .leftJoin('recordings', 'recordings.media_id', 'media.id')
    .select(['media.id', 'step', 'percent', 'problem', 'file_key', 'recordings.id as recordingId'])
    .select((eb) => eb.fn.coalesce('playing.id', 'awaiting.id').as('videoId'))
    .where('step', '!=', 'done')
    .orderBy('media.id')
    .execute();
  const welcome = await db.selectFrom('welcome_video').selectAll().executeTakeFirst();
  const canWork = await hasFfmpeg();
  return rows.flatMap(({ id, step, percent, problem, file_key, videoId, recordingId }) => {
    // Without ffmpeg, a file that already plays is not listed as waiting.
    if (step === 'done' || (!canWork && file_key)) return [];
    const isWelcome = id === welcome?.media_id || id === welcome?.incoming_media_id || undefined;
    const owner = { videoId: videoId ?? undefined, recordingId: recordingId ?? undefined, isWelcome };
    return { mediaId: id, ...owner, step, percent, problem: canWork ? (problem ?? undefined) : 'video-needs-ffmpeg' };
  });
}

/** Since when files wait although none is being worked on. A hanging ffmpeg is ended by its own watchdog. */
export async function standstillSince({ db, clock }: Services): Promise<number | undefined> {
  const jobs = await db
    .selectFrom('jobs')
    .select((eb) => [eb.fn.min<number | null>('run_at').as('due'), eb.fn.max<number | null>('leased_until').as('busy')])
    .where('kind', 'in', ['prepare-media', 'convert-media', 'stream-media', 'recheck-media'])
    .executeTakeFirstOrThrow();
  const since = jobs.due === null ? Infinity : Math.max(jobs.due, jobs.busy ?? 0);
  return since < clock() - LONGEST_IDLE ? since : undefined;
}
