import type { Audience } from '../../../../contracts/membership/audience';
import type { Db } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { packagesIn, readCatalog, type Catalog } from '../catalog/catalog';
import { removeModule, setModulePackages } from '../catalog/editing';

/** Before a programme's bonus modules are deleted. Customers of other programmes may have been given one. */
export function requireBonusesUnheld(catalog: Catalog, programmeId: number): void {
  const othersOf = (all: { id: number; programmeId: number }[]) =>
    all.filter((each) => each.programmeId !== programmeId);
  const outside = {
    programmes: catalog.programmes.filter(({ id }) => id !== programmeId),
    packages: othersOf(catalog.packages.map(({ details }) => details)),
    groups: othersOf(catalog.groups),
  };
  const reachesOutside = (audience: Audience) =>
    (['programmes', 'packages', 'groups'] as const).some((kind) =>
      outside[kind].some(({ id }) => audience[kind].includes(id)),
    );
  const own = catalog.bonusModules.filter((module) => module.programmeId === programmeId);
  if (own.some(({ bonus }) => bonus.userIds.size > 0 || reachesOutside(bonus.audience)))
    throw refuse('bonus-still-given');
}

/**
 * Before a package is deleted. A bonus module that was made in it alone may have been given to anybody, so it stays as
 * long as its programme has another package.
 */
export async function rehouseBonusModules(trx: Db, catalog: Catalog, packageId: number, now: number): Promise<void> {
  for (const { id, programmeId, packageIds } of catalog.bonusModules) {
    if (packageIds.some((each) => each !== packageId)) continue;
    const other = packagesIn(catalog, programmeId).findLast(({ details }) => details.id !== packageId);
    if (!other) requireBonusesUnheld(catalog, programmeId);
    await (other ? setModulePackages(trx, id, [other.details.id]) : removeModule(trx, id, now));
  }
}

/** After a programme is copied. Its bonus modules go to the copies of their packages, and to nobody outside it. */
export async function readdressBonusModules(trx: Db, originalId: number, copyId: number): Promise<void> {
  const catalog = await readCatalog(trx);
  const [originals, copies] = [packagesIn(catalog, originalId), packagesIn(catalog, copyId)];
  for (const { id, bonus } of catalog.bonusModules.filter(({ programmeId }) => programmeId === copyId)) {
    const isNamed = (index: number) => bonus.audience.packages.includes(originals[index]?.details.id ?? 0);
    const audience: Audience = {
      programmes: bonus.audience.programmes.includes(originalId) ? [copyId] : [],
      packages: copies.filter((_, index) => isNamed(index)).map(({ details }) => details.id),
      groups: [],
    };
    await trx
      .updateTable('modules')
      .set({ bonus_audience: JSON.stringify(audience) })
      .where('id', '=', id)
      .execute();
  }
}
