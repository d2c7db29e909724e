import { noop } from '@tanstack/react-query';
import { RELEASE_PREFIX } from '../../common/releases';
import { sessionStore } from '../lib/session';

/** By then a first visit has all that it needs from the line. */
const KEEP_AFTER_MILLISECONDS = 5000;

const followUpdates = () => import('./updates').then((updates) => updates.followUpdates(), noop);

function keepAppForCustomer(): void {
  if (sessionStore.get().user?.type === 'regular') setTimeout(() => void followUpdates(), KEEP_AFTER_MILLISECONDS);
}

/** Rejects where the browser has no service workers, as over plain http, or refuses them. The app works without. */
export async function startWorker(): Promise<void> {
  const { release = '', keptPolicy } = document.documentElement.dataset;
  // The lock ends with the tab. Until then it tells the worker that this release's files are in use.
  navigator.locks.request(RELEASE_PREFIX + release, { mode: 'shared' }, () => new Promise(noop)).catch(noop);
  if (keptPolicy !== undefined) void followUpdates();
  await navigator.serviceWorker.register('/service-worker.js');
  await navigator.serviceWorker.ready;
  keepAppForCustomer();
  sessionStore.subscribe(keepAppForCustomer);
}
