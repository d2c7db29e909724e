import { revise } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { enqueue } from '../../../platform/jobs/queue';
import type { Services } from '../../../platform/services';
import { CALLS_FOLDER, VIDEO_FOLDER } from '../../../platform/storage/folders';
import { removeLater } from '../../../platform/storage/removal';
import { readCatalog, type Catalog } from '../catalog/catalog';
import { catalogEdited } from '../catalog/edited';
import { isAudio, SMALL_VIDEO, SOUND, type Media } from '../media/media';

declare module '../../../platform/jobs/queue' {
  interface JobPayloads {
    /** For a video whose playable file has just been made. */
    'sound-media': { mediaId: number };
    /** For one that has been there for a while. It waits behind all new uploads. */
    'missing-sound': { mediaId: number };
    'small-video': { mediaId: number };
  }
}

export type LightJob = 'sound-media' | 'missing-sound' | 'small-video';
export type LightColumn = 'has_sound' | 'has_small_video';

/** It opens and closes no lesson, so the catalog is only reloaded, and nobody's progress is compared. */
export async function noteLightFile(db: Db, id: number, column: LightColumn, value: Media[LightColumn]): Promise<void> {
  await revise(db, 'catalog', (trx) => trx.updateTable('media').set(column, value).where('id', '=', id).execute());
}

/** Queues the first of `kinds` for each file that has a job of none of them. */
async function queueOnce(db: Db, kinds: [LightJob, ...LightJob[]], allMedia: Media[], now: number): Promise<void> {
  if (allMedia.length === 0) return;
  const jobs = await db.selectFrom('jobs').select('payload').where('kind', 'in', kinds).execute();
  const queued = new Set(jobs.map(({ payload }) => (JSON.parse(payload) as { mediaId: number }).mediaId));
  for (const { id } of allMedia) if (!queued.has(id)) await enqueue(db, kinds[0], { mediaId: id }, now);
}

/** The streamed files of the programmes whose modules may be saved. Only they are worth a small video's space. */
function wantingSmallVideo({ programmes, allModules }: Catalog): Map<number, Media> {
  const savable = new Set(programmes.filter(({ offline }) => offline).map(({ id }) => id));
  return new Map(
    allModules
      .filter(({ programmeId }) => savable.has(programmeId))
      .flatMap(({ videosWithDrafts }) => videosWithDrafts)
      .flatMap(({ source }) => (source?.kind === 'upload' && source.media.has_stream ? [source.media] : []))
      .map((media) => [media.id, media]),
  );
}

/** Whichever edit makes a small video wanted queues it: the coach's switch, a finished stream, a move or a copy. */
export function followSavableVideos({ db, clock }: Services): void {
  catalogEdited.listen(db, 'small-videos', (trx, { before, after }) => {
    const known = wantingSmallVideo(before);
    const added = [...wantingSmallVideo(after).values()].filter(
      ({ id, has_small_video }) => has_small_video === null && !known.has(id),
    );
    return queueOnce(trx, ['small-video'], added, clock());
  });
}

/**
 * Queues the light files that were never made, as after an update, or that the storage has lost, and removes the small
 * videos that nobody may save any more.
 */
export async function sweepLightFiles({ db, storage, clock }: Services): Promise<void> {
  // The rows are read first, so that a file which they call made is in the listing.
  const rows = await db.selectFrom('media').selectAll().orderBy('id', 'desc').execute();
  const wanted = wantingSmallVideo(await readCatalog(db));
  const stored = new Set<string | null>();
  for (const folder of rows.length > 0 ? [VIDEO_FOLDER, CALLS_FOLDER] : [])
    for (const { name, bytes } of await storage.listDeep(folder)) if (bytes > 0) stored.add(`${folder}/${name}`);

  const lackingSound: Media[] = [];
  const lackingSmallVideo: Media[] = [];
  // A playable file that is away may be on a disk that is not mounted, and says nothing about the others.
  for (const media of rows.filter((each) => !isAudio(each) && stored.has(each.file_key))) {
    const { id, folder, step, has_sound, has_small_video } = media;
    const isSoundLost = has_sound === 1 && !stored.has(`${folder}/${SOUND}`);
    if (isSoundLost) await noteLightFile(db, id, 'has_sound', null);
    // The step `prepare` queues the sound itself.
    if (isSoundLost || (has_sound === null && step !== 'prepare')) lackingSound.push(media);

    const smallKey = `${folder}/${SMALL_VIDEO}`;
    const isSmallGone = has_small_video === 1 && !(stored.has(smallKey) && wanted.has(id));
    if (isSmallGone) await noteLightFile(db, id, 'has_small_video', null);
    if (stored.has(smallKey) && !wanted.has(id)) await removeLater(db, smallKey, clock());
    if (wanted.has(id) && (isSmallGone || has_small_video === null)) lackingSmallVideo.push(media);
  }
  await queueOnce(db, ['missing-sound', 'sound-media'], lackingSound, clock());
  await queueOnce(db, ['small-video'], lackingSmallVideo, clock());
}
