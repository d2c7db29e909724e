import { nameOfPackage } from '../../../../common/package-name';
import { packagesIn, programmeById, type Catalog, type CatalogModule } from './catalog';

/**
 * A module's name, for texts that stand outside any package. An unnamed module goes by its number, and each package
 * counts its own modules, so the package is named where they disagree, and else the programme if there are several.
 */
export function titleOfModule(catalog: Catalog, module: CatalogModule): string {
  if (module.name) return module.name;
  if (module.bonus) return 'Bonusmodul';
  const packages = packagesIn(catalog, module.programmeId);
  const places = packages
    .map(({ details, modules }) => ({ details, number: modules.indexOf(module) + 1 }))
    .filter(({ number }) => number > 0);
  const [first] = places;
  if (!first) return 'Modul';
  const isSameEverywhere =
    packages.every(({ modules }) => (modules[first.number - 1] ?? module) === module) &&
    places.every(({ number }) => number === first.number);
  if (!isSameEverywhere) return `Modul ${first.number} in ${nameOfPackage(first.details)}`;
  const programme = catalog.programmes.length > 1 ? ` in ${programmeById(catalog, module.programmeId).name}` : '';
  return `Modul ${first.number}${programme}`;
}
