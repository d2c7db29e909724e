import { readFileSync } from 'node:fs';

const LOOK_EVERY_MS = 10;

/** Only Linux tells. The program's own pages are left out, since the server shares them. */
function heldKilobytes(pid: number | undefined): number {
  try {
    return Number(/^RssAnon:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/**
 * Calls `end` while a worker holds more than `megabytes`, until the timer is cleared. The limit of its heap does not cover buffers
 * or a decoder's memory, and no header tells for sure what a file will take.
 */
export const watchMemory = (pid: number | undefined, megabytes: number, end: () => unknown): NodeJS.Timeout =>
  setInterval(() => heldKilobytes(pid) > megabytes * 1024 && end(), LOOK_EVERY_MS);
