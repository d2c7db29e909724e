import type { KnownMaterial, KnownVideo } from '../../../../common/folder-plan/types';
import { groupBy } from '../../../../common/group-by';
import { getInventory, getRecordingInventory } from '../../../../contracts/content/inventory';
import type { Output } from '../../../../contracts/contract';
import type { Db, Row } from '../../../platform/db/schema';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { fingerprintOfStored } from '../../../platform/storage/fingerprints';
import { fingerprintedRecordings } from '../recordings/adding';
import { syncCallsFolder } from '../recordings/calls-folder';

const presentMaterial = ({ name, fingerprint }: Row<'attachments'>): KnownMaterial => ({
  name,
  fingerprint: fingerprint ?? undefined,
});

async function idsWithCaptions(db: Db, column: 'video_id' | 'recording_id') {
  return new Set((await db.selectFrom('captions').select(column).execute()).map((row) => row[column]));
}

/** Material from release 0.1.0 gets its fingerprint here, once. */
async function fingerprintedAttachments({ db, storage }: Services): Promise<Row<'attachments'>[]> {
  const rows = await db.selectFrom('attachments').selectAll().orderBy('id').execute();
  for (const row of rows.filter(({ fingerprint }) => fingerprint === null)) {
    row.fingerprint = (await fingerprintOfStored(storage, row.file_key, 'whole')) ?? null;
    await db
      .updateTable('attachments')
      .set({ fingerprint: row.fingerprint })
      .where('file_key', '=', row.file_key)
      .execute();
  }
  return rows;
}

/** What the academy holds, as the planner of folders needs it. */
export async function readInventory(services: Services): Promise<Output<typeof getInventory>> {
  const { db } = services;
  const modules = await db.selectFrom('modules').selectAll().orderBy('position').orderBy('id').execute();
  const videos = await db
    .selectFrom('videos')
    .leftJoin('media', (join) => join.on((eb) => eb('media.id', '=', eb.fn.coalesce('incoming_media_id', 'media_id'))))
    .selectAll('videos')
    .select('media.fingerprint')
    .orderBy('position')
    .orderBy('videos.id')
    .execute();
  const attachments = await fingerprintedAttachments(services);
  const captioned = await idsWithCaptions(db, 'video_id');
  const materialOfVideo = groupBy(attachments, ({ video_id }) => video_id);
  const materialOfModule = groupBy(attachments, ({ module_id }) => module_id);
  const videosOfModule = groupBy(videos, ({ module_id }) => module_id);

  const presentVideo = (row: (typeof videos)[number]): KnownVideo => ({
    id: row.id,
    name: row.name,
    fileName: row.file_name ?? undefined,
    fileFolder: row.file_folder ?? undefined,
    fingerprints: [...new Set([row.file_fingerprint, row.fingerprint])].filter((each) => each !== null),
    hasCaptions: captioned.has(row.id),
    material: materialOfVideo.get(row.id)?.map(presentMaterial) ?? [],
  });
  return {
    modules: modules.map(({ id, programme_id, name, import_name }) => ({
      id,
      programmeId: programme_id,
      name,
      importName: import_name ?? undefined,
      videos: videosOfModule.get(id)?.map(presentVideo) ?? [],
      material: materialOfModule.get(id)?.map(presentMaterial) ?? [],
    })),
    workbook: attachments.filter(({ kind }) => kind === 'workbook').map(presentMaterial)[0],
  };
}

export const inventoryRoutes = (services: Services): Route[] => [
  route(getInventory, () => readInventory(services)),

  route(getRecordingInventory, async () => {
    await syncCallsFolder(services);
    const captioned = await idsWithCaptions(services.db, 'recording_id');
    const rows = await fingerprintedRecordings(services);
    // A recording whose file is missing is left out, so that dropping the file brings it back.
    return rows
      .filter(({ file_bytes }) => file_bytes !== null)
      .map(({ id, title, hidden, fingerprint, kept_id }) => ({
        id,
        title,
        hidden: hidden === 1,
        fingerprint: fingerprint ?? undefined,
        hasCaptions: captioned.has(id),
        isInBin: kept_id !== null,
      }));
  }),
];
