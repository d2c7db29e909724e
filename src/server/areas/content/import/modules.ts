import { highestModule } from '../../../../common/folder-plan/entries';
import type { Plan } from '../../../../common/folder-plan/types';
import type { Db } from '../../../platform/db/schema';
import { recordEntries } from '../../site/audit/entries';
import { packagesIn, programmeById, readCatalog, type Catalog, type CatalogModule } from '../catalog/catalog';
import { appendModule } from '../catalog/editing';
import { appendPackage } from '../programmes/adding';

/** The modules that the folders' numbers count. A bonus module keeps its place, so that its folder finds it again. */
export const modulesToFill = ({ allModules }: Catalog, programmeId: number): CatalogModule[] =>
  allModules.filter((module) => module.programmeId === programmeId);

/** The one with the most modules, and of equals the largest. A programme with none gets one that is not offered yet. */
async function packageForNewModules(trx: Db, programmeId: number): Promise<number> {
  const catalog = await readCatalog(trx);
  const all = packagesIn(catalog, programmeId).map(({ details }) => details);
  const current = all.filter(({ archived }) => !archived);
  const fullest = (current.length > 0 ? current : all).sort((a, b) => a.moduleCount - b.moduleCount).at(-1);
  const { name } = programmeById(catalog, programmeId);
  return fullest?.id ?? appendPackage(trx, { programme: programmeId, name, active: false });
}

/**
 * Adds the modules that the plan lacks, and ties each folder to its module. A module that has a
 * name keeps it. Returns the ids of all modules in order.
 */
export async function prepareModules(trx: Db, programmeId: number, plan: Plan, now: number): Promise<number[]> {
  const ids = modulesToFill(await readCatalog(trx), programmeId).map(({ id }) => id);
  while (ids.length < highestModule(plan))
    ids.push(await appendModule(trx, '', [await packageForNewModules(trx, programmeId)]));

  for (const { name, module = 0, title } of plan.folders) {
    const id = ids[module - 1];
    if (id === undefined || title === undefined) continue;
    await trx.updateTable('modules').set({ import_name: name }).where('id', '=', id).execute();
    await trx.updateTable('modules').set({ name: title }).where('id', '=', id).where('name', '=', '').execute();
    await recordEntries(trx, [{ source: 'import', action: 'Ordner als Modul importiert', subject: name }], now);
  }
  return ids;
}
