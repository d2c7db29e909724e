// A video's light files are its sound alone and a small MP4 to save. Nothing waits for them: the video plays without,
// so they are made beside its steps, and a failure is no problem to show the coach.
import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { FailureCode } from '../../../../contracts/failures';
import { flag } from '../../../platform/db/columns';
import { errorText } from '../../../platform/errors';
import type { Attempt } from '../../../platform/jobs/worker';
import type { Services } from '../../../platform/services';
import { inWorkspace } from '../../../platform/workspace';
import { probe } from '../media/examine';
import { INPUT } from '../media/ffmpeg';
import { freeBytes } from '../media/free-space';
import { contentTypeOfKey, SMALL_VIDEO, SOUND, type Media } from '../media/media';
import { smallVideoArguments, soundArguments } from './arguments';
import { isSilent, planEdit } from './edit';
import { encode, type EncodingTask } from './encode';
import { noteLightFile, type LightColumn, type LightJob } from './light-queue';
import { lastingProblemOf, requireAttemptLeft } from './problems';
import { survey } from './survey';
import { verifyTracks } from './verify';

/** Work that was not asked for by an upload leaves this much room for the next one. */
const ROOM_FOR_UPLOADS = 1024 ** 3;
/** A small video is made only if the playable file is at least this many times larger. */
const LEAST_SAVING = 1.25;
/** These say nothing about the video. Nobody has a button to retry a light file, so the sweep must. */
const PASSING_PROBLEMS: FailureCode[] = ['disk-full', 'video-needs-ffmpeg', 'server-error'];

interface LightFile {
  name: string;
  column: LightColumn;
  sourceKey: (services: Services, media: Media) => Promise<string | null>;
  /** Writes the file into the workspace. False if this video needs none. */
  make: (task: EncodingTask) => Promise<boolean>;
}

const sound: LightFile = {
  name: SOUND,
  column: 'has_sound',
  sourceKey: (_, { file_key }) => Promise.resolve(file_key),
  async make(task) {
    const footage = await probe(task.folder, INPUT);
    if (footage.sounds.length === 0) return false;
    const edit = planEdit(footage, await survey(task, INPUT, footage), task.media.duration_seconds ?? footage.seconds);
    if (isSilent(edit)) return false;
    await encode(task, soundArguments(edit));
    await verifyTracks(task, SOUND, 1, edit.seconds);
    return true;
  },
};

const smallVideo: LightFile = {
  name: SMALL_VIDEO,
  column: 'has_small_video',
  async sourceKey({ storage }, { folder, has_stream }) {
    const rungs = (has_stream ? await storage.list(folder) : []).filter(({ name }) => /^\d+\.mp4$/.test(name));
    return rungs.length > 0 ? `${folder}/${Math.min(...rungs.map(({ name }) => parseInt(name)))}.mp4` : null;
  },
  async make(task) {
    const { services, media, folder } = task;
    const playableKey = media.file_key ?? '';
    const playableBytes = (await services.storage.stat(playableKey))?.bytes ?? Infinity;
    const rungBytes = (await stat(path.join(folder, INPUT))).size;
    // Older iPhones play no WebM.
    if (contentTypeOfKey(playableKey) === 'video/mp4' && playableBytes < rungBytes * LEAST_SAVING) return false;
    const { sounds, seconds } = await probe(folder, INPUT);
    await encode(task, smallVideoArguments);
    await verifyTracks(task, SMALL_VIDEO, 1 + sounds.length, media.duration_seconds ?? seconds);
    return true;
  },
};

const filesByJob: Record<LightJob, LightFile> = {
  'sound-media': sound,
  'missing-sound': sound,
  'small-video': smallVideo,
};

const readMedia = ({ db }: Services, id: number) =>
  db.selectFrom('media').selectAll().where('id', '=', id).executeTakeFirst();

/** Whether the file was made. Undefined if that has to wait, as for its source or for room. A sweep then queues it again. */
async function produce(services: Services, job: LightJob, media: Media, attempt: Attempt) {
  const { config, storage, log } = services;
  const file = filesByJob[job];
  const sourceKey = await file.sourceKey(services, media);
  const source = sourceKey && (await storage.stat(sourceKey));
  if (!source) return undefined;
  // From S3 the source is copied into the workspace, and a small video is as large as its source.
  if (job !== 'sound-media' && (await freeBytes(config.dataDir)) < source.bytes + ROOM_FOR_UPLOADS) return undefined;
  try {
    requireAttemptLeft(attempt);
    return await inWorkspace(services, `${media.id}-${job}`, async (folder) => {
      await storage.fetch(sourceKey, path.join(folder, INPUT));
      if (!(await file.make({ services, media, folder, stop: attempt.stop, isBesideSteps: true }))) return false;
      await storage.copyFrom(`${media.folder}/${file.name}`, path.join(folder, file.name), { disposable: true });
      return true;
    });
  } catch (error) {
    if (!(await readMedia(services, media.id))) return undefined;
    const problem = lastingProblemOf(error, attempt);
    log.warn(`${file.name} of media ${media.id} was not made: ${errorText(error)}`);
    return PASSING_PROBLEMS.includes(problem) ? undefined : false;
  }
}

export async function makeLightFile(services: Services, job: LightJob, id: number, attempt: Attempt): Promise<void> {
  const media = await readMedia(services, id);
  const { column } = filesByJob[job];
  // A new playable file always gets its sound. The other jobs end if their file is there by now.
  if (!media || (job !== 'sound-media' && media[column] !== null)) return;
  const isMade = await produce(services, job, media, attempt);
  if (isMade !== undefined) await noteLightFile(services.db, id, column, flag(isMade));
  // If the video was deleted meanwhile, the file that has been stored since must go too.
  if (!(await readMedia(services, id))) await services.storage.removeFolder(media.folder);
}
