import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { isoTime } from '../clock';
import { takeSnapshot } from '../db/snapshot';
import { randomName } from '../secrets';
import type { Services } from '../services';
import { BACKUP_FOLDER, type Storage } from '../storage/storage';
import { inWorkspace } from '../workspace';
import { DATABASE, FILES, writeArchive, type Entry } from './archive';

type Source = Pick<Services, 'config' | 'db' | 'storage' | 'clock'>;

async function* entriesOf(storage: Storage, snapshot: string, keys: string[]): AsyncGenerator<Entry> {
  yield { name: DATABASE, bytes: (await stat(snapshot)).size, content: createReadStream(snapshot) };
  for (const key of keys) {
    const bytes = (await storage.stat(key))?.bytes;
    if (bytes === undefined) continue;
    // A file that is still being copied in must not outgrow its entry.
    yield {
      name: FILES + key,
      bytes,
      content: bytes > 0 ? await storage.read(key, { start: 0, end: bytes - 1 }) : Readable.from([]),
    };
  }
}

/** `listKeys` is called once the database is copied. Without it, the backup holds the database alone. Gives the number of files. */
export function writeBackup(source: Source, file: string, listKeys?: () => Promise<string[]>): Promise<number> {
  return inWorkspace(source, `backup-${randomName()}`, async (folder) => {
    const snapshot = path.join(folder, DATABASE);
    const createdAt = isoTime(source.clock());
    await takeSnapshot(source.config, source.db, snapshot);
    const keys = (await listKeys?.()) ?? [];
    await writeArchive(
      file,
      { createdAt, hasFiles: listKeys !== undefined },
      entriesOf(source.storage, snapshot, keys),
    );
    return keys.length;
  });
}

/** Saves the database alone, among the stored files, and gives its key. */
export function saveDatabase(source: Source, name: string): Promise<string> {
  return inWorkspace(source, `backup-${randomName()}`, async (folder) => {
    const [file, key] = [path.join(folder, 'backup.tar'), `${BACKUP_FOLDER}/${name}.tar`];
    await writeBackup(source, file);
    await source.storage.copyFrom(key, file, { disposable: true });
    return key;
  });
}

/** As part of a file name. */
export const timeInName = (time: number): string => isoTime(time).slice(0, 19).replace('T', '-').replaceAll(':', '');
