import type { Services } from '../../platform/services';
import { ABANDONED_AFTER } from '../../platform/workspace';

/** Removes the half of a video that a crash or an interrupted import has left. A whole file is never guessed away. */
export async function sweepHalfCopies({ storage, clock }: Services, root: string): Promise<void> {
  for (const folder of await storage.folders(root)) {
    for (const { name, modifiedAt } of await storage.list(folder)) {
      if (name.endsWith('.part') && modifiedAt < clock() - ABANDONED_AFTER) await storage.remove(`${folder}/${name}`);
    }
  }
}
