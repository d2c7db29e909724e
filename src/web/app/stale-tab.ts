import { recall, remember } from '../lib/browser-storage';

const STORAGE_KEY = 'reloaded-at';
const QUIET_MILLISECONDS = 30_000;

/**
 * After an update, an open tab asks for files that are gone. One reload fetches the new ones.
 * A second failure soon after is left to the crash screen, so that there is never a loop.
 */
export function reloadOnceWhenStale(): void {
  addEventListener('vite:preloadError', () => {
    const reloadedAt = Number(recall(STORAGE_KEY));
    const justReloaded = Math.abs(Date.now() - reloadedAt) < QUIET_MILLISECONDS;
    if (navigator.onLine && !justReloaded && remember(STORAGE_KEY, Date.now())) location.reload();
  });
}
