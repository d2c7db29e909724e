// A page that the worker has kept is as old as her last visit, and a tab on the home screen stays open for weeks.
// So the tab compares itself with the server's page: the academy's look, the security policy and the release.
import { routes } from '../../common/paths';
import { keepApp } from '../lib/kept-app';
import { siteIn, siteStore } from '../lib/site-store';
import { isSafeToReload } from './safe-moment';
import { reloadOnce } from './stale-tab';

const PAGE_TIMEOUT_MILLISECONDS = 15_000;
const IDLE_MILLISECONDS = 2000;
const FIRST_RETRY_MILLISECONDS = 30_000;

const own = document.documentElement.dataset;

async function servedPage() {
  try {
    const response = await fetch(routes.modules, { signal: AbortSignal.timeout(PAGE_TIMEOUT_MILLISECONDS) });
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const { release } = page.documentElement.dataset;
    const isWhole = release && !response.headers.get('cache-control')?.includes('no-store');
    const policy = response.headers.get('content-security-policy') ?? '';
    return isWhole ? { release, policy, site: siteIn(page) } : undefined;
  } catch {
    return undefined;
  }
}

/** True once the device has a newer page than this tab, so that a reload needs no network. */
let isReplaced = false;

/** The new release takes over while nobody is looking. */
async function reloadUnseen(): Promise<void> {
  if (isReplaced && (await isSafeToReload()) && document.hidden) reloadOnce();
}

/** Resolves with whether the server's page is on the device now. */
async function catchUp(): Promise<boolean> {
  const served = await servedPage();
  if (!served) return false;
  if (served.site && JSON.stringify(served.site) !== JSON.stringify(siteStore.get())) siteStore.set(served.site);

  // An outdated policy blocks the streams of a host that the coach has linked since, so that reload does not wait.
  const hasOtherPolicy = own.keptPolicy !== undefined && decodeURIComponent(own.keptPolicy) !== served.policy;
  if (!hasOtherPolicy) await new Promise((resolve) => setTimeout(resolve, IDLE_MILLISECONDS));
  if (!(await keepApp())) return false;
  isReplaced = hasOtherPolicy || served.release !== own.release;
  if (hasOtherPolicy && (await isSafeToReload())) reloadOnce();
  else await reloadUnseen();
  return true;
}

/** She has asked for a stream that this page's policy forbids. If the server's allows it, only a reload helps. */
async function reloadForHost({ blockedURI, originalPolicy }: SecurityPolicyViolationEvent): Promise<void> {
  const host = /^https:\/\/[^/]+/.exec(blockedURI)?.[0];
  const allowsHost = (policy = '') => host !== undefined && policy.split(/[ ;]/).includes(host);
  if (!host || allowsHost(originalPolicy) || !allowsHost((await servedPage())?.policy)) return;
  await keepApp();
  reloadOnce();
}

let isCatchingUp = false;
let retry: number | undefined;

async function catchUpUntilDone(retryAfter = FIRST_RETRY_MILLISECONDS): Promise<void> {
  if (isCatchingUp) return;
  clearTimeout(retry);
  isCatchingUp = true;
  const isDone = navigator.onLine && (await catchUp());
  isCatchingUp = false;
  // The end of a tunnel brings no event.
  if (!isDone) retry = window.setTimeout(() => void catchUpUntilDone(2 * retryAfter), retryAfter);
}

let isFollowing = false;

/** Keeps the app on the device, and this tab up to date, from now on. */
export function followUpdates(): void {
  if (isFollowing) return;
  isFollowing = true;
  addEventListener('online', () => void catchUpUntilDone());
  document.addEventListener('visibilitychange', () => void (document.hidden ? reloadUnseen() : catchUpUntilDone()));
  document.addEventListener('securitypolicyviolation', (event) => void reloadForHost(event));
  void catchUpUntilDone();
}
