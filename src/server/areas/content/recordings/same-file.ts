import { flag } from '../../../platform/db/columns';
import type { Db, Row } from '../../../platform/db/schema';
import { bytesOfFingerprint } from '../../../../common/fingerprint';
import { fingerprintOfStored } from '../../../platform/storage/fingerprints';
import type { Storage } from '../../../platform/storage/storage';
import { describeRecording } from './file-names';
import type { ListedFile } from './folder-listing';
import { recordingKey } from './recordings';

// A file that is renamed or copied within the calls folder must not reach more people than it did.

type Recording = Row<'recordings'>;

/** The recordings that have this file under another name. One that has no fingerprint is told by its size alone. */
export async function recordingsWithFile(storage: Storage, trx: Db, { name, bytes }: ListedFile): Promise<Recording[]> {
  const sameSize = await trx
    .selectFrom('recordings')
    .selectAll()
    .where('name', '!=', name)
    .where((eb) => eb(eb.fn.coalesce('file_bytes', 'missing_bytes'), '=', bytes))
    .orderBy('id')
    .execute();
  if (sameSize.length === 0) return [];
  const fingerprint = await fingerprintOfStored(storage, recordingKey(name));
  return sameSize.filter(
    (row) => bytesOfFingerprint(row.fingerprint ?? '') !== bytes || row.fingerprint === fingerprint,
  );
}

/** Gives the file to the first of `rows` whose own has gone. The title follows, unless the coach has chosen one. */
export async function followRenaming(storage: Storage, trx: Db, rows: Recording[], { name, modifiedAt }: ListedFile) {
  for (const row of rows) {
    if (await storage.stat(recordingKey(row.name))) continue;
    const titleOf = (file: string) => describeRecording(file, modifiedAt).title;
    // Its media name the former file. Without a size, they are made anew.
    return trx
      .updateTable('recordings')
      .set({ name, title: row.title === titleOf(row.name) ? titleOf(name) : row.title })
      .set({ file_bytes: null, missing_bytes: null })
      .where('id', '=', row.id)
      .returningAll()
      .executeTakeFirst();
  }
  return undefined;
}

/** Hides a recording that has got the file of one that is hidden, in the bin or for other people. */
export async function hideIfRevealing(trx: Db, { id, audience }: Recording, others: Recording[]): Promise<void> {
  if (others.some((other) => other.hidden || other.kept_id !== null || other.audience !== audience))
    await trx
      .updateTable('recordings')
      .set({ hidden: flag(true) })
      .where('id', '=', id)
      .execute();
}
