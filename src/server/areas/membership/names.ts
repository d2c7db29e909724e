import { nameOfPackage } from '../../../common/package-name';
import { packageById, programmeById, type Catalog } from '../content/catalog/catalog';

type Offers = Pick<Catalog, 'programmes' | 'packages'>;

export const nameOfProgramme = (catalog: Offers, programmeId: number): string =>
  programmeById(catalog, programmeId).name;

/** For a text that stands alone, such as a mail. With several programmes, "Basis" would not say which. */
export function packageWithProgramme(catalog: Offers, packageId: number): string {
  const { details } = packageById(catalog, packageId);
  const [name, programme] = [nameOfPackage(details), nameOfProgramme(catalog, details.programmeId)];
  const isClear = catalog.programmes.length === 1 || name.includes(programme) || programme.includes(name);
  return isClear ? name : `${name} (${programme})`;
}

/** Tells one programme's stored occasions from another's. The academy's original one has no mark, as in release 0.1.0. */
export const programmeMark = (programmeId: number): string => (programmeId === 1 ? '' : `@${programmeId}`);
