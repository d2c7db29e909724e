import type { Db } from '../../../platform/db/schema';
import { isMissingReference } from '../../../platform/db/violations';
import { refuse } from '../../../platform/errors';
import { packageById, packagesIn, programmeById, readCatalog, type Catalog } from '../catalog/catalog';
import { removeModule } from '../catalog/editing';
import { rehouseBonusModules, requireBonusesUnheld } from './bonus-modules';

// All of these take the transaction of `editCatalog`.

const REASONS = [
  ['grants', 'still-held'],
  ['orders', 'still-sold'],
  ['products', 'still-sold'],
] as const;

async function requireUnused(trx: Db, { packages }: Catalog, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  for (const [table, reason] of REASONS)
    if (await trx.selectFrom(table).select('package_id').where('package_id', 'in', ids).limit(1).executeTakeFirst())
      throw refuse(reason);
  // An administrator's released fields need a package to name.
  if (ids.length === packages.length) throw refuse('last-package');
}

/** The foreign keys know of everything else that refers to it, such as a request. */
async function deleteRow(trx: Db, table: 'packages' | 'programmes', id: number): Promise<void> {
  try {
    await trx.deleteFrom(table).where('id', '=', id).execute();
  } catch (error) {
    throw isMissingReference(error) ? refuse('still-in-use') : error;
  }
}

export async function removePackage(trx: Db, id: number, now: number): Promise<void> {
  const catalog = await readCatalog(trx);
  const { modules } = packageById(catalog, id);
  await requireUnused(trx, catalog, [id]);
  for (const module of modules) if (module.packageIds.length === 1) await removeModule(trx, module.id, now);
  await rehouseBonusModules(trx, catalog, id, now);
  await deleteRow(trx, 'packages', id);
}

export async function removeProgramme(trx: Db, id: number, now: number): Promise<void> {
  const catalog = await readCatalog(trx);
  const packageIds = packagesIn(catalog, programmeById(catalog, id).id).map(({ details }) => details.id);
  await requireUnused(trx, catalog, packageIds);
  requireBonusesUnheld(catalog, id);
  for (const module of catalog.allModules) if (module.programmeId === id) await removeModule(trx, module.id, now);
  await deleteRow(trx, 'programmes', id);
}
