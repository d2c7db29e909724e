import { noop } from '@tanstack/react-query';
import type { Call, Output, Params } from '../../../../contracts/contract';
import { interceptReading } from '../../../lib/api';
import { ApiError, isOutage } from '../../../lib/api-error';
import { isOnline } from '../../../lib/connection';
import { keyOf, queryClient } from '../../../lib/queries';
import { watched } from '../../../lib/reachability';
import { hasSavedModules, savedModules } from '../../../lib/saved/saved-index';
import { isAdministrator, sessionStore } from '../../../lib/session';

/** The code that answers from the device. Only somebody who has saved a module loads it. */
const loadDevice = () => (hasSavedModules() ? import('./device').catch(() => undefined) : undefined);

/** On a line that hangs, a screen that has nothing to show says so, and still gets the answer if one comes. */
function untilOffline<T>(answer: Promise<T>, queryKey: readonly unknown[]): Promise<T> {
  const isEmpty = () => {
    const state = queryClient.getQueryState(queryKey);
    return state !== undefined && state.data === undefined;
  };
  const { jwt } = sessionStore.get();
  return new Promise((resolve, reject) => {
    function giveUp(): void {
      if (isOnline.get() || !isEmpty()) return;
      reject(new ApiError('offline'));
      answer.then(
        (late) => isEmpty() && sessionStore.get().jwt === jwt && queryClient.setQueryData(queryKey, late),
        noop,
      );
    }
    void answer.then(resolve, reject).finally(isOnline.subscribe(giveUp));
    giveUp();
  });
}

/** Makes a customer's reading calls notice a lost connection, and lets the device answer what it can. */
export function prepareForTravel(): void {
  interceptReading(async (call, params, ask) => {
    const { user } = sessionStore.get();
    if (!user || isAdministrator(user)) return ask();
    if (call.method !== 'GET') return watched(ask());
    const askServer = () => untilOffline(watched(ask()), keyOf(call, params));
    const loading = loadDevice();
    const device = loading && (await loading);
    return device ? device.read(call, params, askServer) : askServer();
  });
  isOnline.subscribe(() => {
    if (!isOnline.get()) return;
    void queryClient.invalidateQueries({ predicate: ({ state }) => isOutage(state.error) }, { cancelRefetch: false });
  });
  savedModules.subscribe(() => void loadDevice());
  void loadDevice();
}

/** Changes the device's copy of an answer, since the connection may be gone again before the next reading. */
export function amendCopy<C extends Call>(
  call: C,
  params: Params<C> | undefined,
  change: (before: Output<C>) => Output<C>,
): void {
  void loadDevice()?.then((device) => device?.amend(call, params, change));
}

/** Changes an answer on screen and in the device's copy, so that nothing jumps back when it leaves the outbox. */
export function amendAnswer<C extends Call>(...[call, params, change]: Parameters<typeof amendCopy<C>>): void {
  queryClient.setQueryData(keyOf(call, params), (before: unknown) => before && change(before as Output<C>));
  amendCopy(call, params, change);
}
