import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { keep } from '../bin/keep';
import { questionRowsOf } from '../lessons/questions';
import { writeLesson, type LessonContents } from '../lessons/writing';
import { insertMedia, type NewMedia } from '../media/media';
import { releaseMedia } from '../media/shared-files';
import { videoLeaving } from './edited';
import { writeOrder } from './reorder';

// All of these take the transaction of `editCatalog`.

export type NewSource = { link: string } | { media: NewMedia };

type SourceColumns = Partial<{ link: string | null; media_id: number | null; incoming_media_id: number | null }>;

const rowOf = async (trx: Db, id: number) =>
  found(await trx.selectFrom('videos').selectAll().where('id', '=', id).executeTakeFirst());

/** A file that does not play yet waits beside the present source, which customers go on watching. */
export const columnsOfFile = (id: number, { file_key }: Pick<NewMedia, 'file_key'>): SourceColumns =>
  file_key ? { link: null, media_id: id, incoming_media_id: null } : { incoming_media_id: id };

export async function sourceColumns(trx: Db, source: NewSource): Promise<SourceColumns> {
  if ('link' in source) return { link: source.link, media_id: null, incoming_media_id: null };
  return columnsOfFile(await insertMedia(trx, source.media), source.media);
}

/** The files and the link that the change leaves unused go to the bin. */
async function changeSource(trx: Db, videoId: number, columns: SourceColumns, now: number): Promise<void> {
  const video = await rowOf(trx, videoId);
  const { link, media_id, incoming_media_id } = { ...video, ...columns };
  const played = video.media_id ?? video.link;
  const replacement = played !== null && played !== (media_id ?? link) && { source_replaced_at: now };
  await trx
    .updateTable('videos')
    .set({ ...columns, ...replacement })
    .where('id', '=', videoId)
    .execute();
  if (video.link && video.link !== link)
    await keep(
      trx,
      { kind: 'replaced-link', name: video.name, moduleId: video.module_id, video, link: video.link },
      now,
    );
  for (const id of [video.media_id, video.incoming_media_id]) {
    if (id === null || id === media_id || id === incoming_media_id) continue;
    await keep(
      trx,
      { kind: 'replaced-video', name: video.name, moduleId: video.module_id, video, mediaIds: [id] },
      now,
    );
  }
}

export async function replaceSource(trx: Db, videoId: number, source: NewSource, now: number): Promise<void> {
  await changeSource(trx, videoId, await sourceColumns(trx, source), now);
}

/** Makes a file from the bin the video's source again. */
export async function restoreSource(trx: Db, videoId: number, mediaId: number, now: number): Promise<void> {
  const media = await trx.selectFrom('media').select('file_key').where('id', '=', mediaId).executeTakeFirstOrThrow();
  await changeSource(trx, videoId, columnsOfFile(mediaId, media), now);
}

/** The file has never played, and the coach has given it up, so it is not kept. */
export async function discardIncoming(trx: Db, videoId: number, now: number): Promise<void> {
  const { incoming_media_id } = await rowOf(trx, videoId);
  await trx.updateTable('videos').set({ incoming_media_id: null }).where('id', '=', videoId).execute();
  if (incoming_media_id !== null) await releaseMedia(trx, incoming_media_id, now);
}

/** Makes a file that now plays the source of every video that waits for it. */
export async function promoteIncoming(trx: Db, mediaId: number, now: number): Promise<void> {
  const videos = await trx.selectFrom('videos').select('id').where('incoming_media_id', '=', mediaId).execute();
  for (const { id } of videos)
    await changeSource(trx, id, { link: null, media_id: mediaId, incoming_media_id: null }, now);
}

export interface NewVideo extends LessonContents {
  moduleId: number;
  name: string;
  description?: string;
  source?: NewSource;
  fileName?: string;
  fileFolder?: string;
}

const fingerprintOfSource = (source?: NewSource) => (source && 'media' in source ? source.media.fingerprint : null);

export async function appendVideo(trx: Db, video: NewVideo): Promise<number> {
  const last = await trx
    .selectFrom('videos')
    .select('position')
    .where('module_id', '=', video.moduleId)
    .orderBy('position', 'desc')
    .executeTakeFirst();
  const { id } = await trx
    .insertInto('videos')
    .values({
      module_id: video.moduleId,
      name: video.name,
      description: video.description ?? '',
      position: (last?.position ?? 0) + 1,
      file_name: video.fileName?.normalize('NFC'),
      file_folder: video.fileFolder?.normalize('NFC'),
      file_fingerprint: fingerprintOfSource(video.source),
      ...(video.source && (await sourceColumns(trx, video.source))),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await writeLesson(trx, id, video);
  return id;
}

/** The video of the module that was added from a file of this name, folder and content. */
export async function findTwin(
  trx: Db,
  { moduleId, fileName, fileFolder, source }: NewVideo,
): Promise<number | undefined> {
  const twin = await trx
    .selectFrom('videos')
    .select('id')
    .where('module_id', '=', moduleId)
    .where('file_name', '=', fileName?.normalize('NFC') ?? '')
    .where('file_folder', fileFolder === undefined ? 'is' : '=', fileFolder?.normalize('NFC') ?? null)
    .where('file_fingerprint', '=', fingerprintOfSource(source) ?? '')
    .executeTakeFirst();
  return twin?.id;
}

/**
 * Puts a video into a module, in front of the video `beforeId`, or last if the module has no such video. Completions,
 * positions and notes go with it, because they name only the video.
 */
export async function placeVideo(trx: Db, videoId: number, moduleId: number, beforeId?: number): Promise<void> {
  const rows = await trx
    .selectFrom('videos')
    .select('id')
    .where('module_id', '=', moduleId)
    .where('id', '!=', videoId)
    .orderBy('position')
    .orderBy('id')
    .execute();
  const others = rows.map(({ id }) => id);
  const index = others.indexOf(beforeId ?? 0);
  await trx.updateTable('videos').set({ module_id: moduleId }).where('id', '=', videoId).execute();
  await writeOrder(trx, 'videos', others.toSpliced(index < 0 ? others.length : index, 0, videoId));
}

export async function describeVideo(trx: Db, videoId: number, description: string): Promise<void> {
  await trx.updateTable('videos').set({ description }).where('id', '=', videoId).execute();
}

export async function setFileName(trx: Db, videoId: number, fileName: string): Promise<void> {
  await trx
    .updateTable('videos')
    .set({ file_name: fileName.normalize('NFC') })
    .where('id', '=', videoId)
    .execute();
}

/** The video goes to the bin with its files, captions, questions and attachments. Its completions return with it. */
export async function removeVideo(trx: Db, videoId: number, now: number): Promise<void> {
  const video = await rowOf(trx, videoId);
  const attachments = await trx.deleteFrom('attachments').where('video_id', '=', videoId).returningAll().execute();
  const captions = await trx.selectFrom('captions').select('cues').where('video_id', '=', videoId).executeTakeFirst();
  const mediaIds = [video.media_id, video.incoming_media_id].filter((id) => id !== null);
  const { name, module_id: moduleId } = video;
  const belongings = { mediaIds, attachments, cues: captions?.cues, questions: await questionRowsOf(trx, videoId) };
  await keep(trx, { kind: 'video', name, moduleId, video, ...belongings }, now);
  await videoLeaving.announce(trx, { videoId, now });
  await trx.deleteFrom('videos').where('id', '=', videoId).execute();
}

/** For a call that is repeated because its answer was lost. It needs no transaction. */
export async function videoMadeFrom(db: Db, uploadId: string): Promise<number | undefined> {
  const media = db.selectFrom('media').select('id').where('upload_id', '=', uploadId);
  const video = await db
    .selectFrom('videos')
    .select('id')
    .where((eb) => eb.or([eb('media_id', 'in', media), eb('incoming_media_id', 'in', media)]))
    .orderBy('id')
    .executeTakeFirst();
  return video?.id;
}
