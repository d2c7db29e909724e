import { SAVED_PREFIX } from '../../../common/saved-files';
import { readStorage, storedKeys } from '../browser-storage';

/** The name of her cache, and of her index in local storage. */
export const savedName = (userId: number): string => `${SAVED_PREFIX}${userId}`;

/** Removes all that was kept for offline use, except that of `keptFor`. Her cache goes too if it has no index. */
export async function forgetSaved(keptFor = 0): Promise<void> {
  for (const key of storedKeys(SAVED_PREFIX)) if (key !== savedName(keptFor)) localStorage.removeItem(key);
  try {
    for (const name of await caches.keys())
      if (name.startsWith(SAVED_PREFIX) && !readStorage(name)) await caches.delete(name);
  } catch {
    // A browser that has or allows no caches holds none.
  }
}
