import { savedPath } from './cache';
import { forgetSaved, savedName } from './forget';
import { changeIndex, savedModules, savedOwner, type SavedModule } from './saved-index';

export class StorageFull extends Error {}

export const savedIds = (): number[] => Object.keys(savedModules.get()).map(Number);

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

/** Works on a module's files while no other tab does. The lock also keeps an update from reloading this one. */
export function withModuleFiles(id: number, work: (cache: Cache) => Promise<unknown>): Promise<unknown> {
  const owner = savedOwner();
  return navigator.locks.request(`saved-module-${id}`, async () => {
    if (owner !== savedOwner() || savedIds().length === 0) return;
    const cache = await caches.open(savedName(owner));
    // Opening has brought the cache back if she logged out meanwhile.
    await (owner === savedOwner() ? work(cache) : caches.delete(savedName(owner)));
  });
}

/** Its download stops in every tab as soon as it has left the index. With her last module, all else goes too. */
export async function removeModule(id: number): Promise<void> {
  if (!savedModules.get()[id]) return;
  changeIndex(({ modules }) => ({
    modules: Object.fromEntries(Object.entries(modules).filter(([each]) => each !== String(id))),
  }));
  await (savedIds().length === 0 ? forgetSaved() : deleteFilesOf(id));
}

const deleteFilesOf = (id: number) =>
  withModuleFiles(
    id,
    async (cache) => savedModules.get()[id] ?? deletePaths(cache, await pathsIn(cache, savedPath(id))),
  );

/** Finishes a removal that a closed tab left half done. */
export async function deleteStrayFiles(): Promise<void> {
  const [name, folder] = [savedName(savedOwner()), savedPath(0).replace(/0\/$/, '')];
  if (!(await caches.has(name))) return;
  const paths = await pathsIn(await caches.open(name), folder);
  for (const id of new Set(paths.map((path) => parseInt(path.slice(folder.length)))))
    if (!savedModules.get()[id]) await deleteFilesOf(id);
}
