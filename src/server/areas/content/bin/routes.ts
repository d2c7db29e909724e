import { limits } from '../../../../common/limits';
import { deleteKeptFile, listKeptFiles, restoreKeptFile } from '../../../../contracts/content/bin';
import { DAY } from '../../../platform/clock';
import { revise } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { readCatalog } from '../catalog/catalog';
import { releaseAttachmentFile, releaseMedia } from '../media/shared-files';
import { awaitsCallsFolder, eraseRecording } from '../recordings/calls-folder';
import { editRecordings } from '../recordings/recordings';
import { takeFromBin, type KeptContents } from './keep';
import { missingVideoOf, restoreFromBin } from './restore';

const KEPT_FOR = limits.binDays * DAY;

const isWrittenLesson = ({ video, media, questions = [] }: KeptContents): boolean =>
  !video?.link && media.length === 0 && (Boolean(video?.text) || questions.length > 0);

const editBin = <T>(db: Db, edit: (trx: Db) => Promise<T>) => revise(db, 'catalog', (trx) => editRecordings(trx, edit));

/** Deletes an entry for good, with the files that nothing else uses. Returns false if there is no such entry. */
const erase = (services: Services, id: number): Promise<boolean> =>
  editBin(services.db, async (trx) => {
    const now = services.clock();
    const recording = await trx.selectFrom('recordings').selectAll().where('kept_id', '=', id).executeTakeFirst();
    if (recording) await eraseRecording(services, trx, recording);
    const entry = await takeFromBin(trx, id);
    for (const media of entry?.media ?? []) await releaseMedia(trx, media.id, now);
    for (const { file_key } of entry?.attachments ?? []) await releaseAttachmentFile(trx, file_key, now);
    return (entry ?? recording) !== undefined;
  });

export async function sweepBin(services: Services): Promise<void> {
  const { db, clock } = services;
  const expired = await db
    .selectFrom('kept_files')
    .select('id')
    .where('removed_at', '<=', clock() - KEPT_FOR)
    .execute();
  // A recording whose row went while its file was away would come back as a new one, visible to all.
  for (const { id } of expired) if (!(await awaitsCallsFolder(services, id))) await erase(services, id);
}

export function binRoutes(services: Services): Route[] {
  const { db, clock } = services;
  return [
    route(listKeptFiles, async () => {
      const rows = await db.selectFrom('kept_files').selectAll().orderBy('id', 'desc').execute();
      const catalog = await readCatalog(db);
      const allMedia = await db.selectFrom('media').select(['id', 'duration_seconds', 'is_audio']).execute();
      const mediaById = new Map(allMedia.map((media) => [media.id, media]));
      return rows.map(({ removed_at, contents, ...row }) => {
        const kept = { ...row, ...(JSON.parse(contents) as KeptContents) };
        const media = mediaById.get(kept.media[0]?.id ?? 0);
        return {
          ...row,
          waitsForVideo: missingVideoOf(kept, catalog)?.name,
          isWritten: (row.kind === 'video' && isWrittenLesson(kept)) || undefined,
          isAudio: media?.is_audio === 1 || undefined,
          link: kept.link,
          bytes: row.kind.endsWith('material') ? kept.attachments[0]?.bytes : undefined,
          duration: media?.duration_seconds ?? undefined,
          removedAt: new Date(removed_at).toISOString(),
          keptUntil: new Date(removed_at + KEPT_FOR).toISOString(),
        };
      });
    }),

    route(restoreKeptFile, ({ params }) => restoreFromBin(db, params.id, clock())),

    route(deleteKeptFile, async ({ params }) => {
      if (await awaitsCallsFolder(services, params.id)) throw refuse('calls-folder-away');
      if (!(await erase(services, params.id))) throw refuse('not-found');
    }),
  ];
}
