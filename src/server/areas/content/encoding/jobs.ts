import path from 'node:path';
import { errorText } from '../../../platform/errors';
import type { Attempt, JobHandlers, Lane } from '../../../platform/jobs/worker';
import type { Services } from '../../../platform/services';
import { inWorkspace } from '../../../platform/workspace';
import { hasFfmpeg, INPUT } from '../media/ffmpeg';
import { isAudio, type Step } from '../media/media';
import { convertAudio } from './audio';
import { makeLightFile } from './light-files';
import type { LightJob } from './light-queue';
import { lastingProblemOf, requireAttemptLeft } from './problems';
import { recheckMedia } from './recheck';
import { steps } from './steps';

async function runStep(services: Services, step: Step, mediaId: number, attempt: Attempt): Promise<void> {
  const { db, storage, log } = services;
  const read = () => db.selectFrom('media').selectAll().where('id', '=', mediaId).executeTakeFirst();
  const media = await read();
  if (media?.step !== step) return;

  try {
    requireAttemptLeft(attempt);
    await inWorkspace(services, `${mediaId}-${step}`, async (folder) => {
      await storage.fetch(media.file_key ?? media.source_key ?? '', path.join(folder, INPUT));
      await (isAudio(media) ? convertAudio : steps[step])({ services, media, folder, stop: attempt.stop });
    });
  } catch (error) {
    if ((await read())?.step === step) {
      const problem = lastingProblemOf(error, attempt);
      log.warn(`Step ${step} of media ${mediaId} failed: ${errorText(error)}`);
      await db.updateTable('media').set({ problem }).where('id', '=', mediaId).execute();
    }
  }
  // If the video was deleted meanwhile, the files that this step has stored since must go too.
  if (!(await read())) await storage.removeFolder(media.folder);
}

/** The lanes are closed while ffmpeg is missing. The jobs wait, so installing it later processes every video. */
export function encodingLanes(services: Services): Lane[] {
  const job = (step: Step) => (payload: { mediaId: number }, attempt: Attempt) =>
    runStep(services, step, payload.mediaId, attempt);
  const lightJob = (kind: LightJob) => (payload: { mediaId: number }, attempt: Attempt) =>
    makeLightFile(services, kind, payload.mediaId, attempt);
  // Each step has its own lane, so that a video which cannot be watched or heard yet never waits for the stream of a
  // two-hour call. Work on videos that have been there for a while comes after the last step of all new ones.
  const lanes: Partial<JobHandlers>[] = [
    { 'prepare-media': job('prepare') },
    { 'convert-media': job('convert') },
    { 'sound-media': lightJob('sound-media'), 'small-video': lightJob('small-video') },
    {
      'stream-media': job('stream'),
      'recheck-media': ({ mediaId }, { stop }) => recheckMedia(services, mediaId, stop),
      'missing-sound': lightJob('missing-sound'),
    },
  ];
  return lanes.map((handlers) => ({ isOpen: hasFfmpeg, handlers }));
}
