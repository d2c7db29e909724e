import type { Pack } from '../../../contracts/catalog';
import type { Db } from '../../platform/db/schema';
import { found, refuse } from '../../platform/errors';
import { isAdministrator, type Member } from '../../platform/http/route';
import { packageById, readCatalog, type Catalog, type CatalogVideo } from '../catalog/catalog';
import { modulesForCustomer, packageForAdministrator } from '../catalog/present';
import { readFacts } from '../progress/facts';
import { outlineOf } from '../progress/outline';
import { deriveStanding, type Standing } from '../progress/unlocking';
import { requireAccess } from '../term/barrier';

/** The content as one user meets it. */
export interface Course {
  user: Member;
  catalog: Catalog;
  standing: Standing;
  latestCompletion?: number;
}

/** Without access she still sees how far she has come, but nothing opens. */
const shut = (standing: Standing): Standing => ({
  ...standing,
  watchable: new Set(),
  reachedModules: new Set(),
  nextVideo: undefined,
});

export async function readCourse(db: Db, user: Member): Promise<Course> {
  const catalog = await readCatalog(db);
  if (isAdministrator(user)) {
    return {
      user,
      catalog,
      standing: deriveStanding(outlineOf(catalog.modules), {
        done: new Set(),
        started: new Map(),
        everythingOpen: true,
      }),
    };
  }
  const outline = outlineOf(packageById(catalog, user.package_id).modules);
  const { done, started, latest } = await readFacts(db, user.id);
  const standing = deriveStanding(outline, { done, started, everythingOpen: user.everything_open === 1 });
  return { user, catalog, standing: user.barrier ? shut(standing) : standing, latestCompletion: latest };
}

/** An administrator may also open a video that has no source yet. */
export function watchableVideo({ user, catalog, standing }: Course, id: number): CatalogVideo {
  requireAccess(user);
  const video = found(catalog.videos.get(id));
  if (!standing.watchable.has(id) && !isAdministrator(user)) throw refuse('video-locked');
  return video;
}

/** Her own package behind its locks. An administrator's holds every module. */
export function packOf({ user, catalog, standing }: Course): Pack {
  const { terms, modules } = packageById(catalog, user.package_id);
  if (isAdministrator(user)) return packageForAdministrator(catalog, { terms, modules: catalog.modules });
  return { ...terms, modules: modulesForCustomer(modules, terms.label, (id) => standing.watchable.has(id)) };
}
