import type { Insertable } from 'kysely';
import { AUDIO_FILE } from '../../../../common/file-sets';
import type { Extent } from '../../../../common/fingerprint';
import type { Video } from '../../../../contracts/content/content';
import { urlOf } from '../../../../contracts/contract';
import { mediaFile } from '../../../../contracts/learning/watching';
import { flag } from '../../../platform/db/columns';
import type { Db, Row, Tables } from '../../../platform/db/schema';
import { enqueue } from '../../../platform/jobs/queue';
import { randomName } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { fingerprintOfFile } from '../../../platform/storage/fingerprints';
import { VIDEO_FOLDER } from '../../../platform/storage/folders';
import { removeFolderLater } from '../../../platform/storage/removal';
import { examineLessonFile } from './examine';

declare module '../../../platform/jobs/queue' {
  interface JobPayloads {
    'prepare-media': { mediaId: number };
    'convert-media': { mediaId: number };
    'stream-media': { mediaId: number };
  }
}

export type Media = Row<'media'>;
export type Step = Exclude<Media['step'], 'done'>;

/** The columns for a video file that has no row yet. */
export type NewMedia = Insertable<Tables['media']>;

export interface LocalFile {
  file: string;
  /** The file will never change again, so the storage may link it instead of copying it. */
  disposable: boolean;
}

export const POSTER = 'poster.jpg';
export const PLAYLIST = 'master.m3u8';
export const SOUND = 'sound.m4a';
export const SMALL_VIDEO = 'small.mp4';

/** Each video file gets a folder of its own. Everything made from the file lies there and is deleted with it. */
export const newMedia = (now: number): NewMedia => ({
  folder: `${VIDEO_FOLDER}/${randomName()}`,
  step: 'prepare',
  created_at: now,
});

export const isAudio = ({ is_audio }: Media): boolean => is_audio === 1;

const CONTENT_TYPES: Record<string, string> = { webm: 'video/webm', mp3: 'audio/mpeg', m4a: 'audio/mp4' };

export const contentTypeOfKey = (key: string): string =>
  CONTENT_TYPES[/\.(webm|mp3|m4a)$/.exec(key.toLowerCase())?.[1] ?? ''] ?? 'video/mp4';

/** The fingerprint that a later drop of the file will have, which goes by its name. */
const extentOfLesson = (fileName: string | undefined, kind: 'video' | 'audio'): Extent =>
  (fileName ? AUDIO_FILE.test(fileName) : kind === 'audio') ? 'whole' : 'samples';

/**
 * Checks and stores a video or audio file, then lets `record` write its rows. If that fails, the stored file is removed
 * again.
 */
export async function storeVideo<T>(
  services: Services,
  { file, disposable, fileName }: LocalFile & { fileName?: string },
  record: (media: NewMedia) => Promise<T>,
): Promise<T> {
  const examined = await examineLessonFile(services, file);
  const { kind, seconds, playsAs } = examined;
  const poster = kind === 'audio' ? examined.poster : undefined;
  const media: NewMedia = {
    ...newMedia(services.clock()),
    duration_seconds: seconds || null,
    fingerprint: await fingerprintOfFile(file, extentOfLesson(fileName, kind)),
    // Audio that plays needs neither a stream nor a frame for its poster.
    ...(kind === 'audio' && { is_audio: 1, has_poster: flag(Boolean(poster)), step: playsAs ? 'done' : 'prepare' }),
  };
  const key = `${media.folder}/${playsAs ? `${kind}.${playsAs}` : 'original'}`;
  try {
    await services.storage.copyFrom(key, file, { disposable });
    if (poster) await services.storage.write(`${media.folder}/${POSTER}`, poster);
    return await record({ ...media, ...(playsAs ? { file_key: key } : { source_key: key }) });
  } catch (error) {
    await services.storage.removeFolder(media.folder);
    throw error;
  }
}

export async function startStep(trx: Db, mediaId: number, step: Step, now: number): Promise<void> {
  await trx.updateTable('media').set({ step, percent: 0, problem: null }).where('id', '=', mediaId).execute();
  await enqueue(trx, `${step}-media`, { mediaId }, now);
}

export async function insertMedia(trx: Db, media: NewMedia): Promise<number> {
  const { id } = await trx.insertInto('media').values(media).returning('id').executeTakeFirstOrThrow();
  if (media.step !== 'done') await startStep(trx, id, media.step, media.created_at);
  return id;
}

/** The ids of the videos that play the file, or wait for it. */
export async function videosUsing(db: Db, mediaId: number): Promise<number[]> {
  const videos = await db
    .selectFrom('videos')
    .select('id')
    .where((eb) => eb.or({ media_id: mediaId, incoming_media_id: mediaId }))
    .execute();
  return videos.map(({ id }) => id);
}

/** Goes on with a file that was at `step` when it went to the bin. Another video may have taken it further since. */
export async function resumeProcessing(trx: Db, mediaId: number, step: Step, now: number): Promise<void> {
  const media = await trx.selectFrom('media').selectAll().where('id', '=', mediaId).executeTakeFirstOrThrow();
  if (media.step !== 'done' || media.has_stream || (isAudio(media) && media.file_key)) return;
  await startStep(trx, mediaId, step === 'convert' && media.file_key ? 'prepare' : step, now);
}

export async function deleteMedia(trx: Db, mediaId: number | null, now: number): Promise<void> {
  if (mediaId === null) return;
  const media = await trx.deleteFrom('media').where('id', '=', mediaId).returning('folder').executeTakeFirst();
  if (media) await removeFolderLater(trx, media.folder, now);
}

/** The addresses of the poster, the stream and the sound, as far as background processing has made them. */
export function extrasOf({ id, has_poster, has_stream, has_sound }: Media): Pick<Video, 'poster' | 'hls' | 'sound'> {
  return {
    poster: has_poster ? urlOf(mediaFile, { id, name: POSTER }) : undefined,
    hls: has_stream ? urlOf(mediaFile, { id, name: PLAYLIST }) : undefined,
    sound: has_sound ? urlOf(mediaFile, { id, name: SOUND }) : undefined,
  };
}
