import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { DAY, type Clock } from './clock';
import type { Config } from './config';
import { randomName } from './secrets';

/** Far longer than any upload, copy or encode takes, so that one under way is never taken for a leftover. */
export const ABANDONED_AFTER = 2 * DAY;

const rootOf = ({ config }: { config: Config }) => path.join(config.dataDir, 'work');
const discard = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 3 });

/** A folder for temporary files that goes afterwards. What a crash left under the same `label` goes first. */
export async function inWorkspace<T>(
  services: { config: Config },
  label: string,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const labelled = path.join(rootOf(services), label);
  // A new name each time, because an ffmpeg that outlived a crash may still be writing.
  const folder = path.join(labelled, randomName());
  await discard(labelled);
  await mkdir(folder, { recursive: true });
  try {
    return await work(folder);
  } finally {
    await discard(labelled);
  }
}

export async function sweepWorkspaces(services: { config: Config; clock: Clock }): Promise<void> {
  for (const name of await readdir(rootOf(services)).catch(() => [])) {
    const folder = path.join(rootOf(services), name);
    const stats = await stat(folder).catch(() => undefined);
    if (stats && stats.mtimeMs < services.clock() - ABANDONED_AFTER) await discard(folder);
  }
}
