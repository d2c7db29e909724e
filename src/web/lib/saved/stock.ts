import { getBundle, type Bundle, type SavableFile } from '../../../contracts/learning/offline';
import { api } from '../api';
import { BUNDLE_NAME, savedBundle, savedPath } from './cache';
import { amendModule, deletePaths, pathsIn, putSaved } from './changes';
import { bytesOf, filesOf, filesOfLesson, mediaOf } from './files';
import { partsOf } from './parts';
import { savedModules, type Quality } from './saved-index';

/** Makes the index say what the cache really holds, deletes what the bundle does not name, and returns what it lacks. */
export async function takeStock(cache: Cache, bundle: Bundle, quality: Quality): Promise<SavableFile[]> {
  const pathOf = ({ name }: { name: string }) => savedPath(bundle.id, name);
  const stored = await pathsIn(cache, savedPath(bundle.id));
  const isThere = (file: SavableFile) => stored.includes(pathOf(file));
  const wanted = filesOf(bundle, quality);
  const missing = wanted.filter((file) => !isThere(file));
  const begun = missing.map((file) => partsOf(pathOf(file), stored));
  const sideFiles = [bundle, ...bundle.lessons].flatMap(({ files }) => files).filter(isThere);

  if (savedModules.get()[bundle.id]?.quality !== quality) return missing;
  amendModule(bundle.id, {
    lessons: bundle.lessons
      .filter((each) => filesOfLesson(each, quality).every(isThere))
      .map(({ details }) => details.id),
    addresses: Object.fromEntries(sideFiles.map((file) => [file.address, pathOf(file)])),
    bytes: begun.reduce((sum, { end }) => sum + end, bytesOf(wanted.filter(isThere))),
    totalBytes: bytesOf(wanted),
  });
  const kept = new Set([pathOf({ name: BUNDLE_NAME }), ...wanted.map(pathOf), ...begun.flatMap(({ parts }) => parts)]);
  await deletePaths(
    cache,
    stored.filter((path) => !kept.has(path)),
  );
  return missing;
}

/** A file that she has stays in use when the server has only made a smaller one from the same upload. */
async function withFilesAtHand(cache: Cache, fresh: Bundle, quality: Quality): Promise<Bundle> {
  const [before, stored] = [await savedBundle(fresh.id), await pathsIn(cache, savedPath(fresh.id))];
  const lessons = fresh.lessons.map((lesson) => {
    const earlier = before?.lessons.find(({ details }) => details.id === lesson.details.id);
    const media = earlier && earlier.upload === lesson.upload && mediaOf(earlier, quality);
    return media && stored.includes(savedPath(fresh.id, media.name)) ? { ...lesson, [quality]: media } : lesson;
  });
  return { ...fresh, lessons };
}

/** Fetches the module's bundle and stores it in place of the earlier one. */
export async function renewBundle(cache: Cache, id: number, quality: Quality): Promise<Bundle> {
  const [fetchedAt, path] = [Date.now(), savedPath(id, BUNDLE_NAME)];
  const bundle = await withFilesAtHand(cache, await api(getBundle, { params: { id } }), quality);
  await putSaved(cache, path, new Response(JSON.stringify(bundle)));
  amendModule(id, { revision: bundle.revision, fetchedAt });
  return bundle;
}
