import path from 'node:path';
import type { FailureCode } from '../../../../contracts/failures';
import { errorText, isDiskFull, Outage, Refusal } from '../../../platform/errors';
import type { Attempt, Lane } from '../../../platform/jobs/worker';
import type { Services } from '../../../platform/services';
import { inWorkspace } from '../../../platform/workspace';
import { FfmpegFailure, hasFfmpeg, INPUT } from '../media/ffmpeg';
import { isAudio, type Step } from '../media/media';
import { convertAudio } from './audio';
import { recheckMedia } from './recheck';
import { steps } from './steps';

/** A file that keeps getting ffmpeg killed must not hold up the others for days. */
const MOST_INTERRUPTIONS = 5;

/** The failure code for a lasting problem, or undefined if another attempt may succeed. */
function problemOf(error: unknown): FailureCode | undefined {
  if (error instanceof Refusal && typeof error.failure === 'string') return error.failure;
  if (isDiskFull(error) || errorText(error).includes('No space left')) return 'disk-full';
  if (!(error instanceof FfmpegFailure)) return undefined;
  if (error.message.includes("No such filter: 'zscale'")) return 'video-needs-zscale';
  return /Unknown encoder|No such filter/.test(error.message) ? 'video-needs-ffmpeg' : 'video-broken';
}

async function runStep(services: Services, step: Step, mediaId: number, { number, stop }: Attempt): Promise<void> {
  const { db, storage, log } = services;
  const read = () => db.selectFrom('media').selectAll().where('id', '=', mediaId).executeTakeFirst();
  const media = await read();
  if (media?.step !== step) return;

  try {
    if (number > MOST_INTERRUPTIONS) throw new Error('the server went down on every attempt');
    await inWorkspace(services, `${mediaId}-${step}`, async (folder) => {
      await storage.fetch(media.file_key ?? media.source_key ?? '', path.join(folder, INPUT));
      await (isAudio(media) ? convertAudio : steps[step])({ services, media, folder, stop });
    });
  } catch (error) {
    if ((await read())?.step === step) {
      const problem = problemOf(error);
      if (stop.aborted || error instanceof Outage || (!problem && number < MOST_INTERRUPTIONS)) throw error;
      log.warn(`Step ${step} of media ${mediaId} failed: ${errorText(error)}`);
      await db
        .updateTable('media')
        .set({ problem: problem ?? 'server-error' })
        .where('id', '=', mediaId)
        .execute();
    }
  }
  // If the video was deleted meanwhile, the files that this step has stored since must go too.
  if (!(await read())) await storage.removeFolder(media.folder);
}

/** The lanes are closed while ffmpeg is missing. The jobs wait, so installing it later processes every video. */
export function encodingLanes(services: Services): Lane[] {
  const job = (step: Step) => (payload: { mediaId: number }, attempt: Attempt) =>
    runStep(services, step, payload.mediaId, attempt);
  // Each step has its own lane, so that a video which cannot be watched yet never waits for the stream of a two-hour
  // call.
  return (['prepare', 'convert', 'stream'] as const).map((step) => ({
    isOpen: hasFfmpeg,
    handlers: {
      [`${step}-media`]: job(step),
      ...(step === 'stream' && { 'recheck-media': ({ mediaId }, { stop }) => recheckMedia(services, mediaId, stop) }),
    },
  }));
}
