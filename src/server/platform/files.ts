import { copyFile, open, symlink } from 'node:fs/promises';
import path from 'node:path';

export async function flush(fileOrFolder: string): Promise<void> {
  // Windows flushes neither folders nor files that are open for reading.
  if (process.platform === 'win32') return;
  const handle = await open(fileOrFolder, 'r');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Windows lets few users make links. */
export const linkOrCopy = (file: string, target: string): Promise<void> =>
  symlink(path.resolve(file), target).catch(() => copyFile(file, target));
