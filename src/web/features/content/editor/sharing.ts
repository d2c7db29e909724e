import type { Module, Pack } from '../../../../contracts/content/content';
import { formatList } from '../../../lib/formats';
import { modulePlace, packageTitle } from '../../../lib/titles';

export const packagesOf = (module: Module, packages: Pack[]): Pack[] =>
  packages.filter(({ id }) => module.packages?.includes(id));

export const modulesWithBonus = ({ modules, bonusModules = [] }: Pack): Module[] => [...modules, ...bonusModules];

/** The package with the most modules, by which the programme's modules are counted. Of equals, the largest. */
export const fullestOf = (packages: Pack[]): Pack | undefined =>
  packages.toSorted((a, b) => a.modules.length - b.modules.length).at(-1);

/** Those that a module made in `pack` goes into: larger packages usually contain everything in a smaller one. */
export const packagesForNewModule = (pack: Pack, packages: Pack[]): Pack[] =>
  packages.filter(({ rank, archived }) => rank >= pack.rank && (pack.archived || !archived));

export const packageNames = (packages: Pack[]): string => formatList(packages.map(packageTitle));

/** A module's title as the open package counts. One that the package lacks has its number from another, and says so. */
export function titleSeenFrom(pack: Pack, packages: Pack[], moduleId: number): string {
  const [title = 'Modul'] = [pack, ...packages.toReversed()].flatMap((each) =>
    modulesWithBonus(each)
      .filter(({ id }) => id === moduleId)
      .map((module) => {
        const number = `${modulePlace(module)}${each === pack ? '' : ` in ${packageTitle(each)}`}`;
        return module.name ? `${number}: ${module.name}` : number;
      }),
  );
  return title;
}

/** Each package counts its own modules. Says which other numbers a module has, or nothing if they all agree. */
export function otherNumbers(module: Module, packages: Pack[]): string {
  const places = packages.flatMap((pack) =>
    pack.modules
      .filter(({ id, number }) => id === module.id && number !== module.number)
      .map(({ number }) => `in ${packageTitle(pack)} Modul ${number}`),
  );
  return places.length > 0 ? `Dieses Modul ist ${formatList(places)}.` : '';
}
