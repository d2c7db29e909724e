import { access, constants } from 'node:fs/promises';
import { titleFromFileName } from '../../../contracts/video-names';
import type { Db } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { appendVideo, editCatalog, writeOrder } from '../catalog/editing';
import { storeVideo } from '../media/media';
import { moduleForFolder } from './modules';
import type { Scan, ScannedModule, ScannedVideo } from './scan';

export type ImportStep = { name: string } & ({ outcome: 'added' | 'known' } | { outcome: 'failed'; error: unknown });

function videosOf(db: Db, moduleId: number) {
  return db
    .selectFrom('videos')
    .select(['id', 'import_name'])
    .where('module_id', '=', moduleId)
    .orderBy('position')
    .orderBy('id')
    .execute();
}

/** By its file name, or by its title when only the number in front or the letter case has changed since. */
async function findImported(db: Db, moduleId: number, folder: ScannedModule, video: ScannedVideo) {
  const rows = await videosOf(db, moduleId);
  const wasRenamed = (name: string) =>
    !folder.videos.some(({ importName }) => importName === name) &&
    titleFromFileName(name).toLowerCase() === video.title.toLowerCase();
  const row =
    rows.find(({ import_name }) => import_name === video.importName) ??
    rows.find(({ import_name }) => import_name !== null && wasRenamed(import_name));
  return row?.id;
}

/** A new file goes behind the one that precedes it in the folder, or before the folder's others. */
async function placeVideo(trx: Db, moduleId: number, videoId: number, previousId: number | undefined) {
  const others = (await videosOf(trx, moduleId)).filter(({ id }) => id !== videoId);
  const index = previousId
    ? others.findIndex(({ id }) => id === previousId) + 1
    : others.findIndex(({ import_name }) => import_name !== null);
  if (index < 0) return;
  const ids = others.map(({ id }) => id);
  await writeOrder(trx, 'videos', ids.toSpliced(index, 0, videoId));
}

/** Each video is a transaction of its own, so an interrupted import goes on where it stopped. */
export async function* importContent(services: Services, scan: Scan): AsyncGenerator<ImportStep> {
  const { db } = services;
  for (const folder of scan.modules) {
    const moduleId = await editCatalog(db, (trx) => moduleForFolder(trx, folder, scan));
    let previousId: number | undefined;
    for (const video of folder.videos) {
      const { file, importName, title } = video;
      const name = `${folder.importName}/${importName}`;
      const knownId = await findImported(db, moduleId, folder, video);
      if (knownId) {
        await db.updateTable('videos').set({ import_name: importName }).where('id', '=', knownId).execute();
        previousId = knownId;
        yield { name, outcome: 'known' };
        continue;
      }
      try {
        await access(file, constants.R_OK);
        previousId = await storeVideo(services, { file, disposable: false }, (media) =>
          editCatalog(db, async (trx) => {
            if (await findImported(trx, moduleId, folder, video)) throw new Error('another import has just added it');
            const id = await appendVideo(trx, { moduleId, name: title, source: { media }, importName });
            await placeVideo(trx, moduleId, id, previousId);
            return id;
          }),
        );
        yield { name, outcome: 'added' };
      } catch (error) {
        yield { name, outcome: 'failed', error };
      }
    }
  }
}
