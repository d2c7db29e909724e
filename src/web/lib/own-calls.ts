import { useQuery } from '@tanstack/react-query';
import { getHome } from '../../contracts/office/dashboard';
import { api } from './api';
import { includes } from './programmes';
import { keyOf } from './queries';
import { isAdministrator, useUser } from './session';

export interface OwnCalls {
  hasCalls: boolean;
  hasRecordings: boolean;
}

/** Whether she has any group calls and recordings. The server is asked only if her packages lack the weekly call. */
export function useOwnCalls(): OwnCalls {
  const user = useUser();
  const isIncluded = isAdministrator(user) || includes(user, 'calls');
  const { data } = useQuery({
    queryKey: keyOf(getHome),
    queryFn: () => api(getHome, { silent: true }),
    enabled: !isIncluded,
  });
  return {
    hasCalls: isIncluded || data?.ownCalls !== undefined,
    hasRecordings: isIncluded || data?.hasRecordings === true,
  };
}
