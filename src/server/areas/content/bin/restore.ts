import type { Db } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { revise } from '../../../platform/db/revisions';
import { putAttachment } from '../attachments/attachments';
import { moduleById, packagesIn, readCatalog, type Catalog } from '../catalog/catalog';
import { editCatalog, setModulePackages } from '../catalog/editing';
import { titleOfModule } from '../catalog/module-title';
import { placeVideo, replaceSource, restoreSource } from '../catalog/videos';
import { resumeProcessing } from '../media/media';
import { appendPackage } from '../programmes/adding';
import { restoreWelcome } from '../welcome/editing';
import { takeFromBin, type KeptContents } from './keep';
import type { KeptFile } from '../../../../contracts/content/bin';
import { restoreIntroduction } from '../texts/introductions';

// A module or video comes back under its old id, so that its other entries in the bin find it again.

const REFUGE = 'Aus dem Papierkorb';

/** If all its packages have been deleted, a module comes back into one that nobody has. */
async function packagesToReturnTo(trx: Db, programme: number, packageIds: number[]): Promise<number[]> {
  const present = packagesIn(await readCatalog(trx), programme).map(({ details }) => details);
  const remaining = packageIds.filter((id) => present.some((details) => details.id === id));
  if (remaining.length > 0 || packageIds.length === 0) return remaining;
  const refuge = present.find(({ name, active }) => name === REFUGE && !active);
  return [refuge?.id ?? (await appendPackage(trx, { programme, name: REFUGE, active: false }))];
}

async function restoreModule(
  trx: Db,
  { row, packageIds, programme }: NonNullable<KeptContents['module']>,
): Promise<number> {
  const { allModules, programmes } = await readCatalog(trx);
  if (allModules.some(({ id }) => id === row.id)) return row.id;
  if (!programmes.some(({ id }) => id === row.programme_id))
    await trx
      .insertInto('programmes')
      .values(programme ?? { id: row.programme_id, name: REFUGE, position: programmes.length + 1 })
      .execute();
  await trx.insertInto('modules').values(row).execute();
  await setModulePackages(trx, row.id, await packagesToReturnTo(trx, row.programme_id, packageIds));
  return row.id;
}

/**
 * A replaced file or link can bring a deleted lesson back, but holds its row as it was back then. The lesson's own entry
 * has her latest text, and knows whether it had become a draft.
 */
async function latestWritingOf(trx: Db, videoId: number) {
  const entries = await trx
    .selectFrom('kept_files')
    .select('contents')
    .where('kind', '=', 'video')
    .orderBy('id')
    .execute();
  const rows = entries.map(({ contents }) => (JSON.parse(contents) as KeptContents).video);
  const latest = rows.findLast((row) => row?.id === videoId);
  return latest && { text: latest.text, draft: latest.draft, cover_name: latest.cover_name };
}

async function restoreVideo(trx: Db, video: NonNullable<KeptContents['video']>): Promise<void> {
  const following = await trx
    .selectFrom('videos')
    .select('id')
    .where('module_id', '=', video.module_id)
    .where('position', '>=', video.position)
    .orderBy('position')
    .executeTakeFirst();
  await trx
    .insertInto('videos')
    .values({ ...video, media_id: null, incoming_media_id: null })
    .execute();
  await placeVideo(trx, video.id, video.module_id, following?.id);
}

/** Returns the module that the contents are now in. A video that has been moved meanwhile stays where it is. */
async function restoreContents(trx: Db, contents: KeptContents & { kind: KeptFile['kind'] }, now: number) {
  const { kind, module, video, media, attachments, cues, questions = [], link } = contents;
  const present = (await readCatalog(trx)).videos.get(video?.id ?? 0);
  const moduleId = present?.moduleId ?? (module && (await restoreModule(trx, module)));
  if (video && !present)
    await restoreVideo(trx, kind === 'video' ? video : { ...video, ...(await latestWritingOf(trx, video.id)) });
  if (questions.length > 0) await trx.insertInto('questions').values(questions).execute();
  const videoId = video?.id;
  if (link) await replaceSource(trx, found(videoId), { link }, now);

  for (const { id, step } of media) {
    await restoreSource(trx, found(videoId), id, now);
    if (step !== 'done') await resumeProcessing(trx, id, step, now);
  }
  for (const attachment of attachments) await putAttachment(trx, videoId ? { videoId } : { moduleId }, attachment, now);
  if (cues) {
    const captions = trx.insertInto('captions').values({ video_id: videoId, cues });
    await revise(trx, 'captions', () => captions.onConflict((conflict) => conflict.doNothing()).execute());
  }
  return moduleId;
}

/** A video's material can only go back to it. Anywhere else it would be open to those for whom the video is locked. */
export const missingVideoOf = ({ kind, video }: KeptContents & { kind: KeptFile['kind'] }, { videos }: Catalog) =>
  kind.endsWith('material') && video && !videos.has(video.id) ? video : undefined;

/** Puts an entry of the bin back. A recording needs no more than the entry's removal, which frees its row. */
export const restoreFromBin = (db: Db, id: number, now: number): Promise<{ name: string; place: string }> =>
  editCatalog(db, async (trx) => {
    const entry = found(await revise(trx, 'recordings', () => takeFromBin(trx, id)));
    if (missingVideoOf(entry, await readCatalog(trx))) throw refuse('not-found');
    if (entry.kind === 'welcome-video') {
      await restoreWelcome(trx, entry, now);
      return { name: entry.name, place: entry.place };
    }
    const moduleId = await restoreContents(trx, entry, now);
    if (entry.kind === 'introduction')
      await restoreIntroduction(trx, found(moduleId), found(entry.module).row.introduction, now);
    const catalog = await readCatalog(trx);
    return { name: entry.name, place: moduleId ? titleOfModule(catalog, moduleById(catalog, moduleId)) : entry.place };
  });
