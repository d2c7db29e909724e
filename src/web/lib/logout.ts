import { logout } from '../../contracts/auth';
import { api } from './api';
import { forgetDrafts } from './drafts';
import { clearSession, sessionStore } from './session';

/** This device forgets the token at once, even while the server cannot be reached. */
export function logOut(): void {
  if (sessionStore.get().jwt) api(logout, { keepalive: true }).catch(() => undefined);
  forgetDrafts();
  clearSession({ left: true });
}
