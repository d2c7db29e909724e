import { useEffect } from 'react';
import { markSeen, type NewsItem, type NewsKind } from '../../contracts/coaching/news';
import { getAcademyStatus, getHome } from '../../contracts/office/dashboard';
import { api } from './api';
import { isOutage } from './api-error';
import { findModule } from './programmes';
import { refetch, useCall } from './queries';
import { isAdministrator, sessionStore, useUser } from './session';
import { createStore, useStore } from './store';
import { isViewing } from './viewing';

const RETRY_MILLISECONDS = 15_000;

/** What was seen in this tab, so that its dot goes at once, also with no network. */
const seenHere = createStore<string[]>([]);

const currentUserId = () => sessionStore.get().user?.id;
const keyOf = (kind: NewsKind, id: number) => [currentUserId(), kind, id].join();

export function markAsSeen(kind: NewsKind, ids: number[]): void {
  const userId = currentUserId();
  seenHere.set([...seenHere.get(), ...ids.map((id) => keyOf(kind, id))]);
  function send(): void {
    if (userId !== currentUserId()) return;
    // Without a key, since repeating it is harmless.
    api(markSeen, { input: { kind, ids }, idempotencyKey: null }).then(
      () => refetch(getHome),
      (error: unknown) => isOutage(error) && setTimeout(send, RETRY_MILLISECONDS),
    );
  }
  send();
}

export const useOwnHome = () =>
  useCall(getHome, undefined, { silent: true, enabled: !isAdministrator(useUser()) }).data;

export function useUnseen(kind: NewsKind): NewsItem[] {
  const seen = useStore(seenHere);
  return useOwnHome()?.news?.filter((item) => item.kind === kind && !seen.includes(keyOf(kind, item.id))) ?? [];
}

/** For the screen that shows these things: those that are new count as seen. Returns their ids until they do. */
export function useMarkingSeen(kind: NewsKind, shown: { id: number }[]): number[] {
  const ids = useUnseen(kind).flatMap(({ id }) => (shown.some((each) => each.id === id) ? id : []));
  useEffect(() => {
    if (ids.length > 0 && !isViewing) markAsSeen(kind, ids);
  }, [kind, ids]);
  return ids;
}

/** Which tabs and menu items lead to something that she has not seen. Only the coach has an `inbox`. */
export function useNews(): Record<'course' | 'workbook' | 'appointments' | 'support' | 'inbox', boolean> {
  const user = useUser();
  const status = useCall(getAcademyStatus, undefined, { enabled: isAdministrator(user) }).data;
  // The list of modules shows only the chosen programme. Her start page leads into the others.
  const chosen = { ...user, otherProgrammes: undefined };
  return {
    course: useUnseen('module').some(({ id }) => findModule(chosen, (module) => module.id === id)),
    workbook: useOwnHome()?.replies !== undefined,
    appointments: useUnseen('recording').length > 0,
    support: useUnseen('reply').length > 0,
    inbox: status !== undefined && status.openRequests + status.waitingThreads + status.waitingOrders > 0,
  };
}
