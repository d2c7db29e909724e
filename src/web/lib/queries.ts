import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Call, Output, Params } from '../../contracts/contract';
import { api } from './api';
import { isOutage } from './api-error';
import { sessionStore } from './session';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 5000,
      // Being offline is a failure to tell about, not a reason to wait in silence.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && isOutage(error),
    },
  },
});

// Whoever logs in next on this device sees nothing of the one before.
let knownToken = sessionStore.get().jwt;
sessionStore.subscribe(() => {
  const { jwt } = sessionStore.get();
  if (jwt !== knownToken && knownToken !== '') queryClient.clear();
  knownToken = jwt;
});

export const keyOf = <C extends Call>(call: C, params?: Params<C>) => [call.path, params ?? {}] as const;

export function useCall<C extends Call>(
  call: C,
  params?: Params<C>,
  { silent, ...caching }: { silent?: boolean; gcTime?: number } = {},
): UseQueryResult<Output<C>> {
  return useQuery({ queryKey: keyOf(call, params), queryFn: () => api(call, { params, silent }), ...caching });
}

/** What the call answered last. */
export const known = <C extends Call>(call: C) => queryClient.getQueryData<Output<C>>(keyOf(call));

/** Fetches anew what is on screen. What is not is dropped, so that it never comes back outdated. */
export async function refetch(...calls: Call[]): Promise<void> {
  for (const { path } of calls) queryClient.removeQueries({ queryKey: [path], type: 'inactive' });
  await Promise.all(calls.map(({ path }) => queryClient.invalidateQueries({ queryKey: [path] })));
}
