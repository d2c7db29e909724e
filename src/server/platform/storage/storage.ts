import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

export interface StoredFile {
  bytes: number;
  modifiedAt: number;
}

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where files live. A key is `folder/name`. A file appears whole or not at all. */
export interface Storage {
  stat(key: string): Promise<StoredFile | undefined>;
  list(folder: string): Promise<(StoredFile & { name: string })[]>;
  /** Changes when a file comes into the folder or leaves it. Absent where `list` costs no more. */
  stamp?(folder: string): Promise<string>;
  /** The keys of the folders directly inside `folder`. */
  folders(folder: string): Promise<string[]>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  write(key: string, content: Uint8Array | Readable): Promise<void>;
  /**
   * With `disposable` the caller promises never to change the local file again, so a hard link can replace the copy.
   */
  copyFrom(key: string, localFile: string, options?: { disposable: boolean }): Promise<void>;
  /** Makes the file readable at a local path, for programs that need one. */
  fetch(key: string, localFile: string): Promise<void>;
  /** `remove` and `removeFolder` also succeed when there is nothing to remove. */
  remove(key: string): Promise<void>;
  removeFolder(folder: string): Promise<void>;
  /** Like `list`, but includes subfolders. Each `name` is then a path relative to `folder`. */
  listDeep(folder: string): Promise<(StoredFile & { name: string })[]>;
}

export const bytesIn = async (storage: Storage, folder: string): Promise<number> =>
  (await storage.listDeep(folder)).reduce((sum, { bytes }) => sum + bytes, 0);

/** The whole of a small file, for a mail or a document that must not fail because the file is lost. */
export const readUnlessLost = (storage: Storage, key: string): Promise<Buffer | undefined> =>
  storage
    .read(key)
    .then(buffer)
    .catch(() => undefined);
