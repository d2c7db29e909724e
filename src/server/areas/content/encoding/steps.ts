import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Updateable } from 'kysely';
import type { Tables } from '../../../platform/db/schema';
import { Refusal } from '../../../platform/errors';
import { enqueue } from '../../../platform/jobs/queue';
import { removeLater } from '../../../platform/storage/removal';
import { editCatalog } from '../catalog/editing';
import { promoteIncoming } from '../catalog/videos';
import { examineInput, probe } from '../media/examine';
import { FfmpegFailure, INPUT } from '../media/ffmpeg';
import type { Footage } from '../media/footage';
import { PLAYLIST, POSTER, startStep, type Step } from '../media/media';
import { promoteWelcome } from '../welcome/editing';
import {
  convertArguments,
  PLAYABLE_FILE,
  posterArguments,
  rewrapArguments,
  rungNames,
  streamArguments,
} from './arguments';
import { planEdit, type Edit } from './edit';
import { encode, type EncodingTask } from './encode';
import { needsOnlyRewrapping } from './plan';
import { survey } from './survey';
import { showsSamePicture, verifyPlayable, verifyTracks } from './verify';

/**
 * Where the poster's frame is taken: late enough to skip a black start or a fade, and early enough to show the opening
 * subject.
 */
const POSTER_AT = { share: 0.1, latestSecond: 20 };

/**
 * Stores a step's files, then records them and queues the next step in one transaction. A crash therefore repeats only
 * this step.
 */
export async function publish(
  task: EncodingTask,
  names: string[],
  changes: Updateable<Tables['media']>,
  next?: Step,
): Promise<void> {
  const { db, storage, clock } = task.services;
  const { id, folder, source_key, step } = task.media;
  for (const name of names)
    await storage.copyFrom(`${folder}/${name}`, path.join(task.folder, name), { disposable: true });

  await editCatalog(db, async (trx) => {
    const updated = await trx
      .updateTable('media')
      .set({ step: 'done', ...changes })
      .where('id', '=', id)
      .where('step', '=', step)
      .returning('id')
      .executeTakeFirst();
    if (!updated) return;
    if (changes.file_key) for (const promote of [promoteIncoming, promoteWelcome]) await promote(trx, id, clock());
    const isReplaced = changes.source_key === null && changes.file_key !== source_key;
    if (isReplaced && source_key?.startsWith(`${folder}/`)) await removeLater(trx, source_key, clock());
    if (next) await startStep(trx, id, next, clock());
    if (next === 'stream') await enqueue(trx, 'sound-media', { mediaId: id }, clock());
  });
}

const editOfInput = async (task: EncodingTask, footage: Footage, statedSeconds: number): Promise<Edit> =>
  planEdit(footage, await survey(task, INPUT, footage), statedSeconds);

/** The original is deleted only if the result holds all of it. Otherwise it stays in the video's folder. */
async function makePlayable(task: EncodingTask, edit: Edit, args: string[]): Promise<void> {
  await encode(task, args, edit.seconds);
  await verifyPlayable(task, edit);
  const holdsAll = !edit.leavesOut && (await showsSamePicture(task, edit));
  if (!holdsAll) task.services.log.warn(`The original of media ${task.media.id} is kept: its MP4 may lack something`);
  const playable = {
    file_key: `${task.media.folder}/${PLAYABLE_FILE}`,
    duration_seconds: edit.seconds,
    has_stream: 0,
    has_sound: null,
  } as const;
  await publish(task, [PLAYABLE_FILE], { ...playable, ...(holdsAll && { source_key: null }) }, 'prepare');
}

async function makePoster(task: EncodingTask): Promise<void> {
  const footage = await probe(task.folder, INPUT);
  const hasPoster = () => existsSync(path.join(task.folder, POSTER));
  // Falls back on the first frame, because a video of a still slide may have no other.
  for (const second of [Math.min((task.media.duration_seconds ?? 0) * POSTER_AT.share, POSTER_AT.latestSecond), 0]) {
    if (hasPoster()) break;
    await encode(task, posterArguments(footage, second)).catch((error: unknown) => {
      // Without a poster, the web app shows its default picture of a landscape.
      if (!(error instanceof FfmpegFailure)) throw error;
    });
  }
  await publish(task, hasPoster() ? [POSTER] : [], { has_poster: hasPoster() ? 1 : 0 }, 'stream');
}

/**
 * The quick work: examining the file, and rewrapping it if that is enough. Once a playable file exists, this step runs
 * a second time to make the poster.
 */
async function prepare(task: EncodingTask): Promise<void> {
  if (task.media.file_key) return makePoster(task);
  const { playsAs, seconds } = await examineInput(task.folder);
  const known = { duration_seconds: seconds || null };
  if (playsAs) return publish(task, [], { ...known, file_key: task.media.source_key, source_key: null }, 'prepare');

  const footage = await probe(task.folder, INPUT);
  try {
    if (needsOnlyRewrapping(footage)) {
      const edit = await editOfInput(task, footage, seconds);
      await makePlayable(task, edit, rewrapArguments(edit));
      return;
    }
  } catch (error) {
    // A copy that failed or came out wrong may still succeed as a conversion.
    const isBroken = error instanceof Refusal && error.failure === 'video-broken';
    if (!isBroken && !(error instanceof FfmpegFailure)) throw error;
  }
  return publish(task, [], known, 'convert');
}

/** Makes the MP4 of a video that already has one again from its original. The old one plays until then. */
export async function remakePlayable(task: EncodingTask): Promise<void> {
  const footage = await probe(task.folder, INPUT);
  const edit = await editOfInput(task, footage, footage.seconds);
  await makePlayable(task, edit, needsOnlyRewrapping(footage) ? rewrapArguments(edit) : convertArguments(edit));
}

async function convert(task: EncodingTask): Promise<void> {
  const edit = await editOfInput(task, await probe(task.folder, INPUT), task.media.duration_seconds ?? 0);
  await makePlayable(task, edit, convertArguments(edit));
}

async function stream(task: EncodingTask): Promise<void> {
  const footage = await probe(task.folder, INPUT);
  const edit = await editOfInput(task, footage, task.media.duration_seconds ?? footage.seconds);
  const rungs = rungNames(footage);
  await encode(task, streamArguments(edit), edit.seconds);
  for (const rung of rungs) await verifyTracks(task, `${rung}.mp4`, edit.sounds.length > 0 ? 2 : 1, edit.seconds);
  await publish(task, [...rungs.flatMap((rung) => [`${rung}.mp4`, `${rung}.m3u8`]), PLAYLIST], {
    has_stream: 1,
    has_small_video: null,
  });
}

export const steps: Record<Step, (task: EncodingTask) => Promise<void>> = { prepare, convert, stream };
