import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { refresh } from '../../contracts/auth';
import { api } from './api';
import { keyOf } from './queries';
import { adoptSession, sessionStore } from './session';

async function refreshSession(): Promise<true> {
  const before = sessionStore.get();
  const session = await api(refresh, { silent: true });
  // A completion or a logout in the meantime is newer than this answer.
  if (sessionStore.get() === before) adoptSession(session);
  return true;
}

/** Brings the stored user up to date when the caller appears, and whenever the tab is looked at again. */
export const useSessionRefresh = (): UseQueryResult<true> =>
  useQuery({ queryKey: keyOf(refresh), queryFn: refreshSession });
