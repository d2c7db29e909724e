import * as z from 'zod/mini';
import { searchWords } from '../../../../common/search-text';
import type { PackageDetails } from '../../../../contracts/content/content';
import { invalid } from '../../../platform/errors';
import { packageLabelled, type Catalog } from '../../content/catalog/catalog';
import { packageNamed } from '../../content/catalog/package-names';

/** Takes the cells "Paket" and "Programm", either of which may be empty. */
export type PackageFinder = (name: string, programmeName: string) => PackageDetails | undefined;

function readMapping(catalog: Catalog, json = '{}'): Map<string, PackageDetails> {
  try {
    const labels = z.record(z.string(), z.string()).parse(JSON.parse(json));
    return new Map(Object.entries(labels).map(([name, label]) => [name, packageLabelled(catalog, label)]));
  } catch {
    throw invalid({ packages: 'invalid' });
  }
}

function packagesOfProgramme({ programmes, packages }: Catalog, name: string): Catalog['packages'] {
  const wanted = searchWords(name).join(' ');
  const named = programmes.find((programme) => wanted !== '' && searchWords(programme.name).join(' ') === wanted);
  return packages.filter(({ details }) => details.programmeId === named?.id);
}

function findPackage(catalog: Catalog, name: string, programmeName: string): PackageDetails | undefined {
  const within = packagesOfProgramme(catalog, programmeName);
  if (name === '') return within.find(({ details }) => !details.archived)?.details;
  // A programme with only one package is often written in that package's place.
  const [only, ...others] = packagesOfProgramme(catalog, name);
  return (
    packageNamed(within.length > 0 ? { ...catalog, packages: within } : catalog, name) ??
    (others.length === 0 ? only?.details : undefined)
  );
}

/** `mapping` is the option `packages`. `unknown` counts the rows of each name that was not found. */
export function packageFinder(catalog: Catalog, mapping: string | undefined) {
  const mapped = readMapping(catalog, mapping);
  const known = new Map<string, PackageDetails | undefined>();
  const unknown = new Map<string, number>();
  const find: PackageFinder = (name, programmeName) => {
    const key = `${programmeName}\0${name}`;
    if (!known.has(key)) known.set(key, mapped.get(name) ?? findPackage(catalog, name, programmeName));
    if (name && !known.get(key)) unknown.set(name, (unknown.get(name) ?? 0) + 1);
    return known.get(key);
  };
  return { find, unknown };
}
