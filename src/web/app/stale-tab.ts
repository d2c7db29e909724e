import { noop } from '@tanstack/react-query';
import { readStorage, writeStorage } from '../lib/browser-storage';
import { heard } from '../lib/sound';

const STORAGE_KEY = 'reloaded-at';
const RELOAD_INTERVAL_MILLISECONDS = 30_000;

const isListeningOrTyping = () =>
  heard.get() ?? (document.querySelector('video')?.played.length || document.querySelector(':read-write:focus'));

/**
 * Reloads at most once in 30 seconds, to rule out a loop, and never while she listens, watches or types. A missing
 * chunk then reaches the crash boundary, which leaves the reload to her.
 */
export function reloadOnce(): void {
  const justReloaded =
    Math.abs(Date.now() - Number(readStorage(STORAGE_KEY, 'sessionStorage'))) < RELOAD_INTERVAL_MILLISECONDS;
  if (justReloaded || isListeningOrTyping()) return;
  if (writeStorage(STORAGE_KEY, Date.now(), 'sessionStorage')) location.reload();
}

/**
 * After a server update, a tab may ask for a chunk that is neither kept nor served. A reload fetches the new ones.
 * In a tunnel it would only take away what is on the screen, so the server must answer first.
 */
export function reloadOnceWhenStale(): void {
  addEventListener('vite:preloadError', () => void fetch('/', { method: 'HEAD' }).then(reloadOnce, noop));
}
