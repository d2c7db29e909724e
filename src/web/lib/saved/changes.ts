import { writeStorage } from '../browser-storage';
import { ownFolder, savedPath } from './cache';
import { countedUpTo } from './expiry';
import { forgetSaved, savedName } from './forget';
import {
  hasSavedModules,
  readIndex,
  savedModules,
  savedOwner,
  storedIndex,
  type SavedIndex,
  type SavedModule,
} from './saved-index';

export class StorageFull extends Error {}

export const savedIds = (): number[] => Object.keys(savedModules.get()).map(Number);

/** Also counts the time that has passed. With her last module, all else goes too. False if nothing is stored. */
export function changeIndex(change: (index: SavedIndex) => Partial<SavedIndex> = () => ({})): boolean {
  readIndex();
  const index = storedIndex() ?? { modules: {}, away: 0, countedAt: Date.now() };
  const changed = { ...index, ...countedUpTo(Date.now(), index), ...change(index) };
  const isNeeded = savedOwner() > 0 && Object.keys(changed.modules).length > 0;
  const isStored = isNeeded && writeStorage(savedName(savedOwner()), changed);
  if (!isNeeded) void forgetSaved();
  readIndex();
  return isStored;
}

/** The server has answered, so the 30 days begin again. */
export const noteContact = (): boolean => changeIndex(() => ({ away: 0 }));

/** Does nothing for a module that has been removed, so that late work cannot bring it back. */
export function amendModule(id: number, change: Partial<SavedModule>): void {
  if (!savedModules.get()[id]) return;
  changeIndex(({ modules }) => ({
    modules: modules[id] ? { ...modules, [id]: { ...modules[id], ...change } } : modules,
  }));
}

/** Browsers name a full disk in several ways, so any refusal to store counts as one. */
export const putSaved = (cache: Cache, path: string, response: Response): Promise<void> =>
  cache.put(path, response).catch((cause: unknown) => {
    throw new StorageFull('The browser refused to store a file', { cause });
  });

export const pathsIn = async (cache: Cache, folder: string): Promise<string[]> =>
  (await cache.keys()).map(({ url }) => new URL(url).pathname).filter((path) => path.startsWith(folder));

export const deletePaths = (cache: Cache, paths: string[]) => Promise.all(paths.map((path) => cache.delete(path)));

/** Does nothing once `owner` has logged out, or has no module left. */
export async function withCacheOf(owner: number, work: (cache: Cache) => Promise<unknown>): Promise<void> {
  const isKept = () => owner === savedOwner() && hasSavedModules();
  if (!isKept()) return;
  const cache = await caches.open(savedName(owner));
  // Opening has brought the cache back if it was removed meanwhile.
  await (isKept() ? work(cache) : forgetSaved(savedOwner()));
}

/** Works on a module's files while no other tab does. The lock also keeps an update from reloading this one. */
export function withModuleFiles(id: number, work: (cache: Cache) => Promise<unknown>): Promise<unknown> {
  const owner = savedOwner();
  return navigator.locks.request(`saved-module-${id}`, () => withCacheOf(owner, work));
}

/** Its download stops in every tab as soon as it has left the index. */
export async function removeModule(id: number): Promise<void> {
  if (!savedModules.get()[id]) return;
  changeIndex(({ modules }) => ({
    modules: Object.fromEntries(Object.entries(modules).filter(([each]) => each !== String(id))),
  }));
  if (hasSavedModules()) await deleteFilesOf(id);
}

const deleteFilesOf = (id: number) =>
  withModuleFiles(
    id,
    async (cache) => savedModules.get()[id] ?? deletePaths(cache, await pathsIn(cache, savedPath(id))),
  );

/** Finishes a removal that a closed tab left half done. */
export const deleteStrayFiles = (): Promise<void> =>
  withCacheOf(savedOwner(), async (cache) => {
    const folder = ownFolder();
    const ids = (await pathsIn(cache, folder)).map((path) => parseInt(path.slice(folder.length)));
    for (const id of new Set(ids)) if (!savedModules.get()[id]) await deleteFilesOf(id);
  });
