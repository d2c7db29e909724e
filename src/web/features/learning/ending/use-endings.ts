import { getHome } from '../../../../contracts/office/dashboard';
import { useCall } from '../../../lib/queries';
import { useUser } from '../../../lib/session';
import { pathToEnding } from './links';

export const useEndings = () => useCall(getHome).data?.endings ?? [];

/** Where the ending of her chosen programme is, once she has finished it. */
export function useEndingPath(): string | undefined {
  const { programmeId } = useUser().pack;
  const hasFinished = useEndings().some((ending) => ending.programmeId === programmeId && ending.finished);
  return hasFinished ? pathToEnding(programmeId) : undefined;
}
