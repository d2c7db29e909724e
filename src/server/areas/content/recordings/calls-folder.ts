import { CAPTION_FILE, stemOf } from '../../../../common/file-sets';
import { SECOND } from '../../../platform/clock';
import { readDataFault } from '../../../platform/data-faults';
import { batchesOf } from '../../../platform/db/batches';
import { flag } from '../../../platform/db/columns';
import type { Db, Row } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { Storage, StoredFile } from '../../../platform/storage/storage';
import { keep, takeFromBin } from '../bin/keep';
import { deleteMedia, insertMedia, newMedia } from '../media/media';
import { describeRecording } from './file-names';
import { importCaptions, type NewCaptions } from './folder-captions';
import { glanceAtFolder, listFolder, type ListedFile, type Listing } from './folder-listing';
import { editRecordings, recordingKey } from './recordings';
import { followRenaming, hideIfRevealing, recordingsWithFile } from './same-file';
import { fingerprintOfStored } from '../../../platform/storage/fingerprints';
import { unwitnessed } from '../../../platform/db/witness';

export type Details = Partial<{ title: string; date: string; hidden: boolean; audience: string | null }>;

export async function insertRow(
  trx: Db,
  { name, modifiedAt }: Pick<ListedFile, 'name' | 'modifiedAt'>,
  columns: { media_id: number; file_bytes: number | null; fingerprint?: string; upload_id?: string },
  details: Details = {},
): Promise<Row<'recordings'>> {
  const named = describeRecording(name, modifiedAt);
  const { title = named.title, date = named.date, hidden = false, audience } = details;
  return trx
    .insertInto('recordings')
    .values({ name, title, date, hidden: flag(hidden), audience, ...columns })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Another file under the name of a recording in the bin must not be deleted with it. It comes back hidden. */
async function rescueIfAnother(storage: Storage, trx: Db, row: Row<'recordings'>): Promise<boolean> {
  if (row.kept_id === null) return false;
  const fingerprint = await fingerprintOfStored(storage, recordingKey(row.name));
  if (fingerprint === undefined || fingerprint === row.fingerprint) return false;
  await trx.updateTable('recordings').set({ hidden: 1, fingerprint }).where('id', '=', row.id).execute();
  await takeFromBin(trx, row.kept_id);
  return true;
}

/** A file that was away for a while keeps what was made of it, unless its absence made that work fail. */
async function isBackUnchanged(trx: Db, row: Row<'recordings'>, file: StoredFile): Promise<boolean> {
  if (row.file_bytes !== null || row.missing_bytes !== file.bytes) return false;
  const media = await trx.selectFrom('media').select('problem').where('id', '=', row.media_id).executeTakeFirst();
  return media?.problem === null;
}

/** Adds a row for a new file, or restarts processing for a file whose name or size has changed. */
async function register({ storage, clock }: Services, trx: Db, file: ListedFile): Promise<void> {
  const now = clock();
  const named = await trx.selectFrom('recordings').selectAll().where('name', '=', file.name).executeTakeFirst();
  // An upload has no size yet, and the coach has said whom it is for.
  const isKnown = named && (named.file_bytes ?? named.missing_bytes ?? file.bytes) === file.bytes;
  const others = isKnown ? [] : await recordingsWithFile(storage, trx, file);
  const before = named ?? (await followRenaming(storage, trx, others, file));
  const media_id =
    before && (before.file_bytes === file.bytes || (await isBackUnchanged(trx, before, file)))
      ? before.media_id
      : await insertMedia(trx, { ...newMedia(now), source_key: recordingKey(file.name) });
  const columns = { media_id, file_bytes: file.bytes };

  if (before) {
    await trx
      .updateTable('recordings')
      .set({ ...columns, missing_bytes: null })
      .where('id', '=', before.id)
      .execute();
    if (before.media_id !== media_id) await deleteMedia(trx, before.media_id, now);
    await rescueIfAnother(storage, trx, before);
    if (named) await hideIfRevealing(trx, named, others);
    return;
  }
  await hideIfRevealing(trx, await insertRow(trx, file, columns), others);
}

/**
 * Brings the `recordings` table in line with the files in the calls folder, and returns the caption files to read. A row
 * stays when its file goes missing, so that a hidden recording is still hidden when the file returns.
 */
async function syncRows(services: Services, list: (storage: Storage) => Promise<Listing>): Promise<NewCaptions[]> {
  const { db, storage } = services;
  // Nothing may be written, and a data folder that has gone would make every recording look missing.
  if (readDataFault(services)) return [];
  const rows = await db.selectFrom('recordings').select(['name', 'file_bytes', 'captions_bytes']).execute();
  const unseen = new Map(rows.map((row) => [row.name, row]));
  const newCaptions: NewCaptions[] = [];

  for (const { video, captions } of (await list(storage)).sets) {
    const row = unseen.get(video.name);
    unseen.delete(video.name);
    if (row?.file_bytes !== video.bytes) {
      const isStillThere = await editRecordings(db, async (trx) => {
        const file = await storage.stat(recordingKey(video.name));
        if (file) await register(services, trx, { ...file, name: video.name });
        return file;
      });
      if (!isStillThere) continue;
    }
    if (captions && row?.captions_bytes !== captions.bytes) newCaptions.push({ videoName: video.name, file: captions });
  }
  const missingNames = [...unseen.values()].filter(({ file_bytes }) => file_bytes !== null).map(({ name }) => name);
  for (const names of batchesOf(missingNames)) {
    await db
      .updateTable('recordings')
      .set((eb) => ({ file_bytes: null, missing_bytes: eb.ref('file_bytes') }))
      .where('name', 'in', names)
      .where('file_bytes', 'is not', null)
      .execute();
  }
  return newCaptions;
}

/** Looks at every file in the calls folder. Reading caption files ends early once `stop` is aborted. */
export async function syncCallsFolder(services: Services, stop?: AbortSignal): Promise<void> {
  await unwitnessed(async () => importCaptions(services, await syncRows(services, listFolder), () => !stop?.aborted));
}

/** The same for a call that somebody waits for. It begins no caption file after the first second. */
export async function syncCallsFolderQuickly(services: Services): Promise<void> {
  const newCaptions = await unwitnessed(() => syncRows(services, glanceAtFolder));
  const deadline = performance.now() + SECOND;
  await unwitnessed(() => importCaptions(services, newCaptions, () => performance.now() < deadline));
}

/** Whether this entry of the bin is a recording while the calls folder is empty, as it is before it is mounted. */
export async function awaitsCallsFolder({ db, storage }: Services, keptId: number): Promise<boolean> {
  const recording = await db.selectFrom('recordings').select('id').where('kept_id', '=', keptId).executeTakeFirst();
  return recording !== undefined && (await glanceAtFolder(storage)).sets.length === 0;
}

/** Moves a recording to the bin. Its row and file stay, so that it can come back with everybody's position and notes. */
export const removeRecording = ({ db, storage, clock }: Services, id: number): Promise<void> =>
  editRecordings(db, async (trx) => {
    const listed = trx
      .selectFrom('recordings')
      .select(['title', 'name'])
      .where('id', '=', id)
      .where('kept_id', 'is', null);
    const { title, name } = found(await listed.executeTakeFirst());
    const fingerprint = await fingerprintOfStored(storage, recordingKey(name));
    const kept_id = await keep(trx, { kind: 'recording', name: title }, clock());
    await trx.updateTable('recordings').set({ kept_id, fingerprint }).where('id', '=', id).execute();
  });

/**
 * Deletes a recording for good, the files before the row. A row without a file is harmless, but the next sync would
 * turn a file without a row into a recording again.
 */
export async function eraseRecording({ storage, clock }: Services, trx: Db, row: Row<'recordings'>): Promise<void> {
  const { id, name } = row;
  if (await rescueIfAnother(storage, trx, row)) {
    // It has the old file's size, or a sync would have noticed it. Forgetting the size makes the next one process it.
    await trx.updateTable('recordings').set({ file_bytes: null }).where('id', '=', id).execute();
    return;
  }
  await storage.remove(recordingKey(name));
  const { loose } = await listFolder(storage);
  for (const file of loose.filter((each) => CAPTION_FILE.test(each.name) && stemOf(each.name) === stemOf(name))) {
    await storage.remove(recordingKey(file.name));
  }
  await deleteRow(trx, id, clock());
}

export async function deleteRow(trx: Db, id: number, now: number): Promise<void> {
  const row = await trx.deleteFrom('recordings').where('id', '=', id).returning('media_id').executeTakeFirst();
  await deleteMedia(trx, row?.media_id ?? null, now);
}
