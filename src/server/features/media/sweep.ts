import { DAY } from '../../platform/clock';
import type { Services } from '../../platform/services';

/** Far longer than any upload, copy or encode takes, so that one under way is never taken for a leftover. */
export const ABANDONED_AFTER = 2 * DAY;

/** Removes the half of a video that a crash or an interrupted import has left. A whole file is never guessed away. */
export async function sweepHalfCopies({ storage, clock }: Services, root: string): Promise<void> {
  for (const folder of await storage.folders(root)) {
    for (const { name, modifiedAt } of await storage.list(folder)) {
      if (name.endsWith('.part') && modifiedAt < clock() - ABANDONED_AFTER) await storage.remove(`${folder}/${name}`);
    }
  }
}
