import { createContext, use } from 'react';
import { session, type Session, type SessionUser } from '../../contracts/learning/session';
import { readStorage, writeStorage } from './browser-storage';
import { createStore } from './store';

const STORAGE_KEY = 'user';

interface SessionState {
  /** Empty when logged out. */
  jwt: string;
  /** Can be missing beside a token until the next refresh, if another release stored the user in another shape. */
  user?: SessionUser;
  /** True after a deliberate logout, so that the next login does not return to the last page. */
  loggedOutByUser?: boolean;
}

function readStoredSession(): SessionState {
  const stored = readStorage(STORAGE_KEY);
  const jwt = session.shape.jwt.safeParse((stored as { jwt?: unknown } | null)?.jwt).data ?? '';
  return { jwt, user: jwt ? session.shape.user.safeParse(stored).data : undefined };
}

export const sessionStore = createStore(readStoredSession());

addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY || key === null) sessionStore.set(readStoredSession());
});

/** True after the server has refused the stored login, so that the login page can say why it is shown. */
export const loginEnded = createStore(false);

export function adoptSession({ user, jwt }: Session): void {
  loginEnded.set(false);
  writeStorage(STORAGE_KEY, { ...user, jwt });
  sessionStore.set({ user, jwt });
}

export function clearSession({ loggedOutByUser = false, endedByServer = false } = {}): void {
  loginEnded.set(endedByServer);
  writeStorage(STORAGE_KEY, { jwt: '' });
  sessionStore.set({ jwt: '', loggedOutByUser });
}

export const UserContext = createContext<SessionUser | undefined>(undefined);

/** The logged-in user, for anything below the login guard. */
export function useUser(): SessionUser {
  const user = use(UserContext);
  if (!user) throw new Error('useUser needs the login guard above it');
  return user;
}

export const isAdministrator = (user: Pick<SessionUser, 'type'>): boolean => user.type === 'administrator';

export const useIsAssistant = (): boolean => useUser().assistant === true;
