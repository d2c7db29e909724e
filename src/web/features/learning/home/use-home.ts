import { getHome, type Home } from '../../../../contracts/office/dashboard';
import type { SessionUser } from '../../../../contracts/learning/session';
import { useCall } from '../../../lib/queries';
import { useUser } from '../../../lib/session';

/** With the texts, links and one-to-one calls of the programme that she has chosen. */
export const homeIn = (home: Home, { pack }: SessionUser): Home => ({
  ...home,
  ...home.otherProgrammes?.find(({ programmeId }) => programmeId === pack.programmeId),
});

export function useHome(): Home | undefined {
  const user = useUser();
  const { data } = useCall(getHome);
  return data && homeIn(data, user);
}
