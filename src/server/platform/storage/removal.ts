import type { Db } from '../db/schema';
import { enqueue } from '../jobs/queue';
import type { Storage } from './storage';

declare module '../jobs/queue' {
  interface JobPayloads {
    'remove-file': { key: string };
    'remove-folder': { folder: string };
  }
}

/** Removes a file once the transaction that drops its row has committed, even after a crash. */
export const removeLater = (trx: Db, key: string, now: number) => enqueue(trx, 'remove-file', { key }, now);

export const removeFolderLater = (trx: Db, folder: string, now: number) =>
  enqueue(trx, 'remove-folder', { folder }, now);

/** Takes a new file away again when the write that should have recorded it fails. */
export async function removeOnFailure<T>(storage: Storage, key: string | undefined, write: () => Promise<T>) {
  try {
    return await write();
  } catch (error) {
    if (key) await storage.remove(key);
    throw error;
  }
}
