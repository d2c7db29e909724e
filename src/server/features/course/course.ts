import type { Pack } from '../../../contracts/catalog';
import type { Db, Row } from '../../platform/db/schema';
import { found, refuse } from '../../platform/errors';
import { isAdministrator } from '../../platform/http/route';
import { packageById, readCatalog, type Catalog, type CatalogVideo } from '../catalog/catalog';
import { modulesForCustomer, packageForAdministrator } from '../catalog/present';
import { readFacts } from '../progress/facts';
import { outlineOf, playableIds } from '../progress/outline';
import { deriveStanding, type Standing } from '../progress/unlocking';

/** The content as one user meets it. */
export interface Course {
  user: Row<'users'>;
  catalog: Catalog;
  standing: Standing;
}

function everythingOpen({ modules }: Catalog): Standing {
  const started = new Map(playableIds(modules).map((id) => [id, { seconds: 0, watchedAt: 0 }]));
  const standing = deriveStanding(outlineOf(modules), { done: new Set(), started });
  return { ...standing, reachedModules: new Set(modules.map(({ id }) => id)) };
}

export async function readCourse(db: Db, user: Row<'users'>): Promise<Course> {
  const catalog = await readCatalog(db);
  if (isAdministrator(user)) return { user, catalog, standing: everythingOpen(catalog) };
  const outline = outlineOf(packageById(catalog, user.package_id).modules);
  return { user, catalog, standing: deriveStanding(outline, await readFacts(db, user.id)) };
}

/** An administrator may also open a video that has no source yet. */
export function watchableVideo({ user, catalog, standing }: Course, id: number): CatalogVideo {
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
