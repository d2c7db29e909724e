import { storedKeys } from '../browser-storage';

const PREFIX = 'saved-';

/** The name of her cache, and the start of each key in local storage that goes with it. */
export const savedName = (userId: number): string => PREFIX + userId;

/** Removes all that was kept for offline use, except what belongs to `keptFor`. */
export async function forgetSaved(keptFor = 0): Promise<void> {
  const goes = (name: string) => name.startsWith(PREFIX) && name.split(':')[0] !== savedName(keptFor);
  for (const key of storedKeys(PREFIX).filter(goes)) localStorage.removeItem(key);
  try {
    await Promise.all((await caches.keys()).filter(goes).map((name) => caches.delete(name)));
  } catch {
    // A browser that has or allows no caches holds none.
  }
}
