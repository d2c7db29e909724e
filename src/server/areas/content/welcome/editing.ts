import type { Db, Row } from '../../../platform/db/schema';
import { keep, type KeptContents } from '../bin/keep';
import { columnsOfFile, sourceColumns, type NewSource } from '../catalog/videos';
import { resumeProcessing } from '../media/media';
import { WELCOME_ID } from './welcome';

// All of these take the transaction of `editCatalog`.

type Columns = Omit<Row<'welcome_video'>, 'id'>;

const NONE: Columns = { link: null, media_id: null, incoming_media_id: null, cover_name: null };

const ENTRY = { kind: 'welcome-video', name: 'Willkommensvideo' } as const;

/** The files and the link that the change leaves unused go to the bin. A picked poster goes with what it showed. */
async function change(trx: Db, columns: Partial<Columns>, now: number): Promise<void> {
  const before = (await trx.deleteFrom('welcome_video').returningAll().executeTakeFirst()) ?? NONE;
  const after = { ...before, ...columns, id: WELCOME_ID };
  if (after.link !== before.link || after.media_id !== before.media_id) after.cover_name = null;
  if (after.link ?? after.media_id ?? after.incoming_media_id)
    await trx.insertInto('welcome_video').values(after).execute();

  if (before.link && before.link !== after.link) await keep(trx, { ...ENTRY, link: before.link }, now);
  for (const id of [before.media_id, before.incoming_media_id])
    if (id !== null && id !== after.media_id && id !== after.incoming_media_id)
      await keep(trx, { ...ENTRY, mediaIds: [id] }, now);
}

export async function replaceWelcome(trx: Db, source: NewSource, now: number): Promise<void> {
  await change(trx, await sourceColumns(trx, source), now);
}

export const removeWelcome = (trx: Db, now: number): Promise<void> => change(trx, NONE, now);

/** Makes a file that now plays the welcome video, if that waits for it. */
export async function promoteWelcome(trx: Db, mediaId: number, now: number): Promise<void> {
  if (await trx.selectFrom('welcome_video').select('id').where('incoming_media_id', '=', mediaId).executeTakeFirst())
    await change(trx, { ...NONE, media_id: mediaId }, now);
}

export async function restoreWelcome(trx: Db, { link, media }: KeptContents, now: number): Promise<void> {
  if (link) await replaceWelcome(trx, { link }, now);
  for (const { id, step } of media) {
    const file = await trx.selectFrom('media').select('file_key').where('id', '=', id).executeTakeFirstOrThrow();
    await change(trx, columnsOfFile(id, file), now);
    if (step !== 'done') await resumeProcessing(trx, id, step, now);
  }
}
