import type { Insertable } from 'kysely';
import type { Db, Row, Tables } from '../../../platform/db/schema';
import { readCatalog } from '../catalog/catalog';
import { titleOfModule } from '../catalog/module-title';
import { videosUsing, type Media } from '../media/media';

/** What an entry of the bin holds. It is stored as JSON, so a later release must still read these fields. */
export interface KeptContents {
  /** The module and the video as they were, in case they are gone when the entry is brought back. */
  module?: { row: Row<'modules'>; packageIds: number[]; programme?: Row<'programmes'> };
  video?: Row<'videos'>;
  /** Video files, each with the step at which its processing was stopped. */
  media: Pick<Media, 'id' | 'step'>[];
  attachments: Row<'attachments'>[];
  /** The video's captions, as their table holds them. */
  cues?: string;
  questions?: Row<'questions'>[];
  /** A link that was replaced. */
  link?: string;
}

type Entry = Pick<Insertable<Tables['kept_files']>, 'kind' | 'name'> & {
  moduleId?: number | null;
  video?: Row<'videos'>;
  mediaIds?: number[];
  attachments?: Row<'attachments'>[];
  cues?: string;
  questions?: Row<'questions'>[];
  link?: string;
};

async function describePlace(trx: Db, { kind, moduleId }: Entry) {
  if (kind === 'welcome-video') return { place: 'Startseite' };
  const catalog = await readCatalog(trx);
  const module = catalog.allModules.find(({ id }) => id === moduleId);
  if (!module) return { place: kind === 'recording' ? 'Gruppencalls' : 'Workbook' };
  const row = await trx.selectFrom('modules').selectAll().where('id', '=', module.id).executeTakeFirstOrThrow();
  const programme = await trx
    .selectFrom('programmes')
    .selectAll()
    .where('id', '=', row.programme_id)
    .executeTakeFirst();
  return { place: titleOfModule(catalog, module), module: { row, packageIds: module.packageIds, programme } };
}

/** Nobody waits for a file in the bin, so its processing stops until it is brought back, unless a copy still uses it. */
async function stopProcessing(trx: Db, { mediaIds = [], video }: Entry): Promise<KeptContents['media']> {
  const stopped = [];
  for (const id of mediaIds) {
    stopped.push(await trx.selectFrom('media').select(['id', 'step']).where('id', '=', id).executeTakeFirstOrThrow());
    if ((await videosUsing(trx, id)).some((videoId) => videoId !== video?.id)) continue;
    await trx.updateTable('media').set({ step: 'done' }).where('id', '=', id).execute();
  }
  return stopped;
}

/** Puts files into the bin, in the transaction that takes them from their place. Returns the entry's id. */
export async function keep(trx: Db, entry: Entry, now: number): Promise<number> {
  const { kind, name, video, cues, questions, link, attachments = [] } = entry;
  const { place, module } = await describePlace(trx, entry);
  const contents: KeptContents = {
    module,
    video,
    cues,
    questions,
    link,
    attachments,
    media: await stopProcessing(trx, entry),
  };
  const { id } = await trx
    .insertInto('kept_files')
    .values({ kind, name, place, contents: JSON.stringify(contents), removed_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Takes an entry out of the bin. Of two callers at once, only one gets it. */
export async function takeFromBin(trx: Db, id: number) {
  const row = await trx.deleteFrom('kept_files').where('id', '=', id).returningAll().executeTakeFirst();
  return row && { ...row, ...(JSON.parse(row.contents) as KeptContents) };
}
