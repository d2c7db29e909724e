import { listPackages } from '../../contracts/content/catalog';
import type { PackageDetails } from '../../contracts/content/content';
import { listProgrammes, type Programme } from '../../contracts/content/programmes';
import { useCall } from './queries';

/** The coach's programmes. While all packages are in one, there is nothing to choose, and the list is empty. */
export function useProgrammes(): Programme[] {
  const packages = Object.values(useCall(listPackages, undefined, { silent: true }).data ?? {});
  const enabled = packages.some(({ programmeId }) => programmeId !== packages[0]?.programmeId);
  const { data } = useCall(listProgrammes, undefined, { silent: true, enabled });
  return (enabled ? data : undefined) ?? [];
}

export const isArchived = ({ archived, programmeId }: PackageDetails, programmes: Programme[]): boolean =>
  archived || programmes.some((each) => each.id === programmeId && each.archived);
