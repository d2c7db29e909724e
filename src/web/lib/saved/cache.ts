// One cache for each user holds every finished file whole, under `/gespeichert/{user}/{module}/{name}`, and each
// module's bundle beside its files. The service worker answers those addresses from it.
import { SAVED_FOLDER } from '../../../common/saved-files';
import type { Bundle } from '../../../contracts/learning/offline';
import { savedName } from './forget';
import { savedModules, savedOwner } from './saved-index';

export const BUNDLE_NAME = 'bundle.json';

export const ownFolder = (): string => `${SAVED_FOLDER}${savedOwner()}/`;

export const savedPath = (moduleId: number, name = ''): string => `${ownFolder()}${moduleId}/${name}`;

/** Undefined for what is not there. Unlike opening the cache, this never brings back one that was removed. */
export const matchSaved = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: savedName(savedOwner()) }).catch(() => undefined);

export async function savedBundle(moduleId: number | undefined): Promise<Bundle | undefined> {
  if (moduleId === undefined || !savedModules.get()[moduleId]) return undefined;
  const response = await matchSaved(savedPath(moduleId, BUNDLE_NAME));
  return (await response?.json().catch(() => undefined)) as Bundle | undefined;
}
