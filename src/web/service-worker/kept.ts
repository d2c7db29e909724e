// The app as it lies on the device. Each release's files have a cache of their own. The page lies apart, and is written
// last: that one write is what makes a release the kept one, so a half-fetched release is never started.
import { RELEASE_PREFIX, releaseOf } from '../../common/releases';

/** Holds the page, and the academy's logo and portrait. */
export const APP_CACHE = 'app';

const PAGE_KEY = '/';
const OUTDATED_KEY = '/outdated';

/** Where the browser refuses storage, nothing is found, and the app comes from the network. */
export const findKept = (request: RequestInfo, cacheName?: string): Promise<Response | undefined> =>
  caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);

export const keptPage = () => findKept(PAGE_KEY, APP_CACHE);

export const keptRelease = async () => releaseOf((await (await keptPage())?.text()) ?? '');

/** Stands in for the mark in the cache, which a full storage refuses. */
let failedToMark = false;

/** The page keeps its security headers. It is told its policy, which a script cannot read, to compare it later. */
export async function keepPage(html: string, servedHeaders: Headers): Promise<void> {
  const headers = new Headers(servedHeaders);
  for (const name of ['content-length', 'content-encoding']) headers.delete(name);
  const policy = encodeURIComponent(headers.get('content-security-policy') ?? '');
  const page = html.replace('<html ', () => `<html data-kept-policy="${policy}" `);
  const cache = await caches.open(APP_CACHE);
  await cache.put(PAGE_KEY, new Response(page, { headers }));
  await cache.delete(OUTDATED_KEY);
  failedToMark = false;
}

/** From now until the next page is kept, the kept one serves only while the server is out of reach. */
export async function markOutdated(): Promise<void> {
  try {
    if (await keptPage()) await (await caches.open(APP_CACHE)).put(OUTDATED_KEY, new Response());
  } catch {
    failedToMark = true;
  }
}

export const isOutdated = async () => failedToMark || (await findKept(OUTDATED_KEY, APP_CACHE)) !== undefined;

/** Removes each release that is neither among `wanted` nor running in a tab. */
export async function removeReleasesExcept(...wanted: (string | undefined)[]): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const inUse = [...held.map(({ name }) => name), ...wanted.map((release = '') => RELEASE_PREFIX + release)];
  for (const name of await caches.keys())
    if (name.startsWith(RELEASE_PREFIX) && !inUse.includes(name)) await caches.delete(name);
}
