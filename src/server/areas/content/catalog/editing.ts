import type { savePackage } from '../../../../contracts/content/catalog';
import type { Input } from '../../../../contracts/contract';
import { revise } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import { removeAttachmentsOf } from '../attachments/attachments';
import { packageById, readCatalog } from './catalog';
import { announcingEdit } from './edited';
import { applyTerms } from './package-terms';
import { reorder, writeOrder } from './reorder';
import { placeVideo, removeVideo } from './videos';
import { keepIntroduction } from '../texts/introductions';

/** Every change to content goes through here, and the functions below take its transaction. */
export const editCatalog = <T>(db: Db, edit: (trx: Db) => Promise<T>): Promise<T> =>
  revise(db, 'catalog', (trx) => announcingEdit(trx, edit));

export async function rename(trx: Db, table: 'modules' | 'videos', id: number, name: string): Promise<void> {
  await trx.updateTable(table).set({ name }).where('id', '=', id).execute();
}

/** A module belongs to one programme, so all its packages must be of that one. */
async function programmeOfPackages(trx: Db, packageIds: number[]): Promise<number> {
  const known = await trx.selectFrom('packages').select(['id', 'programme_id']).execute();
  const [programmeId, ...others] = new Set(packageIds.map((id) => known.find((row) => row.id === id)?.programme_id));
  if (programmeId === undefined || others.length > 0) throw invalid({ packages: 'invalid' });
  return programmeId;
}

export async function setModulePackages(trx: Db, moduleId: number, packageIds: number[]): Promise<void> {
  const programme_id = await programmeOfPackages(trx, packageIds);
  await trx.updateTable('modules').set({ programme_id }).where('id', '=', moduleId).execute();
  await trx.deleteFrom('package_modules').where('module_id', '=', moduleId).execute();
  const rows = [...new Set(packageIds)].map((id) => ({ package_id: id, module_id: moduleId }));
  await trx.insertInto('package_modules').values(rows).execute();
}

export async function appendModule(trx: Db, name: string, packageIds: number[]): Promise<number> {
  const last = await trx.selectFrom('modules').select('position').orderBy('position', 'desc').executeTakeFirst();
  const { id } = await trx
    .insertInto('modules')
    .values({ name, programme_id: await programmeOfPackages(trx, packageIds), position: (last?.position ?? 0) + 1 })
    .returning('id')
    .executeTakeFirstOrThrow();
  await setModulePackages(trx, id, packageIds);
  return id;
}

export async function removeModule(trx: Db, moduleId: number, now: number): Promise<void> {
  const videos = await trx.selectFrom('videos').select('id').where('module_id', '=', moduleId).execute();
  for (const { id } of videos) await removeVideo(trx, id, now);
  await removeAttachmentsOf(trx, { moduleId }, now);
  await keepIntroduction(trx, moduleId, now);
  found(await trx.deleteFrom('modules').where('id', '=', moduleId).returning('id').executeTakeFirst());
}

/** Moves a video to the end of another module. */
export async function moveVideo(trx: Db, videoId: number, moduleId: number): Promise<void> {
  const { allModules, videos } = await readCatalog(trx);
  if (!allModules.some(({ id }) => id === moduleId)) throw invalid({ moduleId: 'invalid' });
  const from = found(videos.get(videoId)).moduleId;
  if (from === moduleId) return;
  // A video from release 0.1.0 has no folder of its own. It takes its module's along, so that an import finds it again.
  await trx
    .updateTable('videos')
    .set({ file_folder: trx.selectFrom('modules').select('import_name').where('id', '=', from) })
    .where('id', '=', videoId)
    .where('file_folder', 'is', null)
    .execute();
  await placeVideo(trx, videoId, moduleId);
}

const idsOf = (items: { id: number }[]) => items.map(({ id }) => id);

/** Ids from outside the package are ignored: they may have been deleted since the caller read it. */
export async function applyPackageEdit(trx: Db, id: number, edit: Input<typeof savePackage>['pak']): Promise<void> {
  const catalog = await readCatalog(trx);
  const { details, modules } = packageById(catalog, id);
  await applyTerms(trx, details, edit, 'pak.');

  const moduleEdits = new Map(edit.modules?.map((module) => [module.id, module]));
  const ownIds = new Set(idsOf(modules));
  const editedIds = [...moduleEdits.keys()].filter((moduleId) => ownIds.has(moduleId));
  await writeOrder(trx, 'modules', reorder(idsOf(catalog.allModules), editedIds));

  for (const module of [...modules, ...catalog.bonusModules]) {
    const { name = module.name, videos } = moduleEdits.get(module.id) ?? {};
    if (name !== module.name) await rename(trx, 'modules', module.id, name);
    if (!videos) continue;
    await writeOrder(trx, 'videos', reorder(idsOf(module.videosWithDrafts), idsOf(videos)));
    const names = new Map(videos.toReversed().map((edited) => [edited.id, edited.name]));
    for (const video of module.videosWithDrafts) {
      const videoName = names.get(video.id);
      if (videoName && videoName !== video.name) await rename(trx, 'videos', video.id, videoName);
    }
  }
}
