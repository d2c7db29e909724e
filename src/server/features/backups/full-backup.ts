import { open, rename, rm, stat } from 'node:fs/promises';
import { MANIFEST } from '../../platform/backup/archive';
import { writeBackup } from '../../platform/backup/back-up';
import { errorText, OperatorError } from '../../platform/errors';
import { withLease } from '../../platform/jobs/lease';
import { randomName } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { flush } from '../../platform/storage/disk';
import { CALLS_FOLDER } from '../recordings/recordings';
import { writeStored } from '../settings/store';
import { KEPT_FOLDERS, keysIn } from './files';
import { FULL_BACKUP } from './schedule';

/** A slip of the keyboard must not cost some other file. A tar file begins with the name of its first entry. */
async function requireReplaceable(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (!existing.isFile()) throw new OperatorError(`${file} is not a file. Name one, such as academy.tar.`);
  const handle = await open(file);
  const { buffer } = await handle.read({ buffer: Buffer.alloc(MANIFEST.length) }).finally(() => handle.close());
  if (buffer.toString() !== MANIFEST)
    throw new OperatorError(`${file} exists and is no backup, so it was not replaced.`);
}

/** The database and all files. It appears under its name only when it is whole. */
export async function backUpEverything(services: Services, file: string): Promise<{ files: number; bytes: number }> {
  const { db, storage, clock } = services;
  const partial = `${file}.${randomName()}.part`;
  await requireReplaceable(file);
  let files = 0;

  const hasRun = await withLease(services, FULL_BACKUP, async () => {
    // A recording's row is written before its file, and a file without its row would come back unhidden.
    // Any other file is there before its row, and so is listed after the database is copied.
    const recordings = await keysIn(storage, [CALLS_FOLDER]);
    const listKeys = async () => [
      ...recordings,
      ...(await keysIn(
        storage,
        KEPT_FOLDERS.filter((folder) => folder !== CALLS_FOLDER),
      )),
    ];
    try {
      files = await writeBackup(services, partial, listKeys);
      await flush(partial);
      await rename(partial, file);
    } catch (error) {
      throw new OperatorError(`The backup ${file} was not written: ${errorText(error)}.`);
    } finally {
      await rm(partial, { force: true });
    }
  });
  if (!hasRun)
    throw new OperatorError('Another backup is running, or broke off within the last minute. Try again later.');

  await writeStored(db, { lastBackupAt: clock() });
  return { files, bytes: (await stat(file)).size };
}
