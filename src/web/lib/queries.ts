import { noop, QueryClient, useQuery, type Query, type UseQueryResult } from '@tanstack/react-query';
import type { refresh } from '../../contracts/accounts/auth';
import type { Call, Output, Params } from '../../contracts/contract';
import type { SessionUser } from '../../contracts/learning/session';
import { api } from './api';
import { isOutage } from './api-error';
import { isOnline } from './connection';
import { sessionStore } from './session';
import { events } from './events';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 5000,
      // By default a query pauses silently while offline. It should fail, so that the screen can say why.
      networkMode: 'always',
      refetchOnReconnect: true,
      // What is on screen is outdated after a refetch has failed, also where the browser never noticed an outage.
      refetchInterval: ({ state }) => state.data !== undefined && isOutage(state.error) && 5000,
      // With no connection it would fail at once, and a part that shows only after the failure would start it again.
      retryOnMount: () => isOnline.get(),
      retry: (failures, error) => failures < 1 && isOutage(error) && isOnline.get(),
    },
  },
});

// Clears the cache when a login ends, so that the next user of this device sees nothing of it.
let previousToken = sessionStore.get().jwt;
sessionStore.subscribe(() => {
  const { jwt } = sessionStore.get();
  if (jwt !== previousToken && previousToken !== '') queryClient.clear();
  previousToken = jwt;
});

addEventListener(events.changedUnnoticed, () => void queryClient.invalidateQueries());

export const keyOf = <C extends Call>(call: C, params?: Params<C>) => [call.path, params ?? {}] as const;

export function useCall<C extends Call>(
  call: C,
  params?: Params<C>,
  { silent, ...caching }: { silent?: boolean; gcTime?: number; enabled?: boolean } = {},
): UseQueryResult<Output<C>> {
  return useQuery({ queryKey: keyOf(call, params), queryFn: () => api(call, { params, silent }), ...caching });
}

/** Fills the cache that `useCall` reads. It never rejects: the screen repeats a failed call and shows the failure. */
export const prefetchCall = <C extends Call>(call: C, params?: Params<C>): Promise<void> =>
  queryClient
    .query({ queryKey: keyOf(call, params), queryFn: () => api(call, { params, silent: true }) })
    .then(noop, noop);

/** A page or layout exports one as `prefetch`, to start its calls before the app's first frame. */
export type Prefetch = (user: SessionUser, routeParams: Partial<Record<string, string>>) => Promise<void>[];

/** The cached answer of a call without parameters, if there is one. */
export const cachedAnswer = <C extends Call>(call: C) => queryClient.getQueryData<Output<C>>(keyOf(call));

/** A call that only reads. The session's refresh is one, although it is a POST. */
export type ReadingCall = (Call & { method: 'GET' }) | typeof refresh;

/** The calls whose answers a change can alter: at least one. */
export type Stale = readonly [ReadingCall, ...ReadingCall[]];

/** Refetches these calls where they are on screen, and drops their other cached answers so that none shows outdated. */
export async function refetch(...calls: readonly ReadingCall[]): Promise<void> {
  const predicate = ({ queryKey }: Query) => calls.some(({ path }) => path === queryKey[0]);
  queryClient.removeQueries({ predicate, type: 'inactive' });
  await queryClient.invalidateQueries({ predicate });
}
