import { listPackages } from '../../contracts/content/catalog';
import { nameOfPackage } from '../../common/package-name';
import type { PackageDetails } from '../../contracts/content/content';
import { isArchived, useProgrammes } from '../lib/offers';
import { useCall } from '../lib/queries';

interface PackageOptionsProps {
  prefix?: string;
  /** The label that the select may hold before the packages have loaded. Without its option it would show another. */
  chosen?: string | null;
  /** Which to list beside the chosen one. Without it, all that are not archived. */
  only?: (pack: PackageDetails, isArchived: boolean) => boolean;
}

/** The `<option>`s of the packages, under the coach's names for them, and by programme if they are of several. */
export function PackageOptions({ prefix = '', chosen, only = (_, archived) => !archived }: PackageOptionsProps) {
  const { data, isError } = useCall(listPackages, undefined, { silent: true });
  const programmes = useProgrammes();
  const listed = Object.values(data ?? {}).filter(
    (pack) => pack.label === chosen || only(pack, isArchived(pack, programmes)),
  );
  const option = (pack: { label: string; name?: string }) => (
    <option key={pack.label} value={pack.label}>
      {prefix}
      {nameOfPackage(pack)}
    </option>
  );
  const programmeIds = [...new Set(listed.map(({ programmeId }) => programmeId))];
  // The groups are there before their names have loaded, since an option that moves would lose its selection.
  const group = (programmeId: number) => (
    <optgroup key={programmeId} label={programmes.find(({ id }) => id === programmeId)?.name ?? '…'}>
      {listed.filter((pack) => pack.programmeId === programmeId).map(option)}
    </optgroup>
  );
  const standIn = chosen ? [{ label: chosen }] : [];
  return (
    <>
      {programmeIds.length > 1 ? programmeIds.map(group) : (data ? listed : standIn).map(option)}
      {!data && isError && <option disabled>Die Pakete ließen sich nicht laden</option>}
    </>
  );
}
