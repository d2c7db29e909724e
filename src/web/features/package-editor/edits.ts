import { getModule, listPackages, savePackage, type Module, type Pack } from '../../../contracts/catalog';
import type { Input } from '../../../contracts/contract';
import { getAcademyStatus, getOverview } from '../../../contracts/dashboard';
import { texts } from '../../../contracts/texts';
import { api } from '../../lib/api';
import { announce, events } from '../../lib/events';
import { formatList } from '../../lib/formats';
import { keyOf, queryClient, refetch } from '../../lib/queries';
import { packageTitle } from '../../lib/titles';
import { toast } from '../../lib/toasts';

/** Waits for the change, says so, and resolves once the screen shows it. */
export async function saved<T>(change: Promise<T>, success: string = texts.changesSaved): Promise<T> {
  const result = await change;
  toast.success(success);
  const shown = refetch(listPackages, getModule, getOverview, getAcademyStatus);
  announce(events.packageSaved);
  await shown;
  return result;
}

/** Joins a fetch that is already under way. */
export const refreshPackages = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: keyOf(listPackages) }, { cancelRefetch: false });

export const editPackage = (pack: Pack, pak: Input<typeof savePackage>['pak'], success?: string) =>
  saved(api(savePackage, { params: { id: pack.id }, input: { pak } }), success);

export const packagesOf = (module: Module, packages: Pack[]): Pack[] =>
  packages.filter(({ id }) => module.packages?.includes(id));

export const namesOf = (packages: Pack[]): string => formatList(packages.map(packageTitle));
