import type { Pack } from '../../../../contracts/content/content';
import type { Db } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { isAdministrator } from '../../../platform/roles';
import { packageById, readCatalog, type Catalog, type CatalogVideo } from '../../content/catalog/catalog';
import { modulesForCustomer, packageForAdministrator } from '../../content/catalog/present';
import { memberIn, requireAccess, type Member } from '../../membership/members';
import { bonusVideoOf } from '../bonus/access';
import { readProgressFacts, type StoredFacts } from '../progress/facts';
import { needsLatestFirst, readLatestFirst } from '../progress/latest';
import { outlineOf } from '../progress/outline';
import { deriveProgress, type Gates, type Progress } from '../progress/progress';
import { waitingModules } from '../release/waiting';

/** The catalog together with one user's progress in it. */
export interface Course {
  user: Member;
  catalog: Catalog;
  progress: Progress;
  facts: StoredFacts;
  gates: Gates;
}

/** A customer without access still sees how far she has come, but can open nothing. */
const withEverythingLocked = (progress: Progress): Progress => ({
  ...progress,
  watchable: new Set(),
  reachedModules: new Set(),
  nextVideo: undefined,
});

export function deriveCourse(catalog: Catalog, user: Member, facts: StoredFacts): Course {
  const { modules, order } = isAdministrator(user)
    ? { modules: catalog.modules, order: undefined }
    : packageById(catalog, user.packageId);
  const everythingOpen = isAdministrator(user) || user.everythingOpen;
  const { done, started, kept } = facts;
  const outline = outlineOf(modules);
  const gates = { order, waiting: everythingOpen ? undefined : waitingModules(outline, user, facts) };
  const progress = deriveProgress(outline, { done, started, kept, everythingOpen }, gates);
  return { user, catalog, facts, gates, progress: user.barrier ? withEverythingLocked(progress) : progress };
}

export async function readCourse(db: Db, user: Member): Promise<Course> {
  if (isAdministrator(user)) return deriveCourse(await readCatalog(db), user, { done: new Set() });
  const facts = await readProgressFacts(db, user.id);
  const catalog = await readCatalog(db, facts.catalogRevision);
  if (needsLatestFirst(catalog, user, facts)) facts.latestFirst = await readLatestFirst(db, user.id);
  return deriveCourse(catalog, user, facts);
}

/** Her course in another programme, for a call that names one of its packages, modules or videos. */
export function courseIn(course: Course, programmeId: number | undefined): Course {
  const user = memberIn(course.user, programmeId);
  return user === course.user ? course : deriveCourse(course.catalog, user, course.facts);
}

/** Her course in each programme but the main one. An administrator's one course holds them all. */
export const otherCourses = (course: Course): Course[] =>
  isAdministrator(course.user) ? [] : course.user.elsewhere.map(({ programmeId }) => courseIn(course, programmeId));

export const courseWithModule = (course: Course, moduleId: number | undefined): Course =>
  courseIn(course, course.catalog.modules.find(({ id }) => id === moduleId)?.programmeId);

/**
 * Returns the video, or refuses if it is locked for the user. An administrator may also open a video that has no source
 * yet.
 */
export function watchableVideo(course: Course, id: number): CatalogVideo {
  const bonusVideo = bonusVideoOf(course.catalog, course.user, id);
  if (bonusVideo) return bonusVideo;
  const { user, catalog, progress } = courseWithModule(course, course.catalog.videos.get(id)?.moduleId);
  requireAccess(user);
  const video = found(catalog.videos.get(id));
  if (!progress.watchable.has(id) && !isAdministrator(user)) throw refuse(video.draft ? 'not-found' : 'video-locked');
  return video;
}

/** The user's package, without the addresses of locked videos. An administrator's package holds every module. */
export function packOf({ user, catalog, progress }: Course): Pack {
  const own = packageById(catalog, user.packageId);
  if (isAdministrator(user))
    return packageForAdministrator(catalog, { details: own.details, modules: catalog.modules });
  return { modules: modulesForCustomer(own, progress.watchable), ...own.details };
}
