import { recall, remember } from '../lib/browser-storage';

const STORAGE_KEY = 'reloaded-at';
const QUIET_MILLISECONDS = 30_000;

/** A second failure soon after is left to the screen that it hits, so that there is never a loop. */
function reloadOnce(): void {
  const justReloaded = Math.abs(Date.now() - Number(recall(STORAGE_KEY, 'sessionStorage'))) < QUIET_MILLISECONDS;
  if (navigator.onLine && !justReloaded && remember(STORAGE_KEY, Date.now(), 'sessionStorage')) location.reload();
}

/** After an update, an open tab asks for files that are gone. One reload fetches the new ones. */
export function reloadOnceWhenStale(): void {
  addEventListener('vite:preloadError', reloadOnce);
}
