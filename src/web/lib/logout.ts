import { forgetDevice, logout } from '../../contracts/accounts/auth';
import { forgetUnanswered } from './action-keys';
import { api } from './api';
import { removeFromStorage, readStorage, writeStorage } from './browser-storage';
import { forgetDrafts } from './draft-keys';
import { forgetSaved } from './saved/forget';
import { clearSession, sessionStore } from './session';

/** This key is stored until the server has cleared the file cookie and the cache, which a script cannot do. */
const CLEANUP_PENDING_KEY = 'logout-unfinished';
const LOGGED_OUT_KEY = 'logged-out-at';

function finishLogout(): void {
  if (!readStorage(CLEANUP_PENDING_KEY)) return;
  if (sessionStore.get().jwt) removeFromStorage(CLEANUP_PENDING_KEY);
  else
    api(forgetDevice, { keepalive: true }).then(
      () => removeFromStorage(CLEANUP_PENDING_KEY),
      () => undefined,
    );
}

/** Logs out on this device at once, even while the server cannot be reached. */
export function logOut(): void {
  if (sessionStore.get().jwt) api(logout, { keepalive: true }).catch(() => undefined);
  forgetDrafts();
  // tus stores unfinished uploads under their file names, which the next user must not see.
  removeFromStorage('tus::');
  forgetUnanswered();
  writeStorage(LOGGED_OUT_KEY, Date.now());
  clearSession({ loggedOutByUser: true });
}

/** Also at each start, since a page may have been closed before it had finished. */
function forgetOthersSaved(): void {
  const { jwt, user } = sessionStore.get();
  if (!jwt || user) void forgetSaved(user?.id);
}

/** Clears the cookie and cached files whenever a login ends, in any tab, and retries once the device is online. */
export function cleanUpAfterLogins(): void {
  let hadLogin = sessionStore.get().jwt !== '';
  sessionStore.subscribe(() => {
    const hasLogin = sessionStore.get().jwt !== '';
    if (hadLogin && !hasLogin && writeStorage(CLEANUP_PENDING_KEY, true)) finishLogout();
    hadLogin = hasLogin;
  });
  addEventListener('storage', ({ key }) => key === LOGGED_OUT_KEY && forgetDrafts());
  addEventListener('online', finishLogout);
  sessionStore.subscribe(forgetOthersSaved);
  forgetOthersSaved();
  finishLogout();
}
