import { useQuery } from '@tanstack/react-query';
import { getHome } from '../../contracts/office/dashboard';
import { api } from './api';
import { includes } from './programmes';
import { keyOf } from './queries';
import { isAdministrator, useUser } from './session';

export interface OwnCalls {
  hasCalls: boolean;
  /** Group calls or one-to-one calls. */
  hasAppointments: boolean;
  hasRecordings: boolean;
}

/** Whether she has any appointments and recordings. The server is asked only if her packages lack the weekly call. */
export function useOwnCalls(): OwnCalls {
  const user = useUser();
  const isIncluded = isAdministrator(user) || includes(user, 'calls');
  const { data } = useQuery({
    queryKey: keyOf(getHome),
    queryFn: () => api(getHome, { silent: true }),
    enabled: !isIncluded,
  });
  const hasCalls = isIncluded || data?.ownCalls !== undefined;
  return {
    hasCalls,
    hasAppointments:
      hasCalls || [data, ...(data?.otherProgrammes ?? [])].some((benefits) => benefits?.oneToOneCalls.length),
    hasRecordings: isIncluded || data?.hasRecordings === true,
  };
}
