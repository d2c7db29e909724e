import { routes } from '../../common/paths';
import { fileListOf, RELEASE_PREFIX, releaseOf } from '../../common/releases';
import { BRANDING_FOLDERS } from './answers';
import { APP_CACHE, findKept, keepPage, keptPage, keptRelease, markOutdated, removeReleasesExcept } from './kept';

/** Few enough to leave the line to what she is doing. */
const PARALLEL_DOWNLOADS = 3;
const TIMEOUT_MILLISECONDS = { page: 15_000, file: 90_000 };
/** Long enough for a page to start, and to ask by itself. */
const FOLLOW_AFTER_MILLISECONDS = 6000;

const BRANDING_URL = new RegExp(`(?<=")(${BRANDING_FOLDERS.join('|')})[\\w.-]+(?=")`, 'g');

async function download(url: string, kind: 'page' | 'file'): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS[kind]);
  const response = await fetch(url, { signal, priority: 'low', redirect: 'error' });
  // A proxy may answer anything with a page of its own, such as a notice of maintenance.
  const isPage = response.headers.get('content-type')?.startsWith('text/html') ?? false;
  if (!response.ok || isPage !== (kind === 'page')) throw new Error(`${url} was not served (${response.status})`);
  return response;
}

/** Adds what the cache lacks. So a broken download goes on where it stopped, and an unchanged file is only copied. */
async function fill(cache: Cache, urls: string[]): Promise<void> {
  const present = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = urls.filter((url) => !present.has(url));
  async function workOff() {
    for (let url = missing.shift(); url; url = missing.shift())
      await cache.put(url, (await findKept(url)) ?? (await download(url, 'file')));
  }
  const results = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, workOff));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

async function keepFilesOf(release: string): Promise<void> {
  const cache = await caches.open(RELEASE_PREFIX + release);
  await fill(cache, [fileListOf(release)]);
  await fill(cache, (await (await findKept(fileListOf(release)))?.json()) as string[]);
}

async function keepBrandingOf(html: string): Promise<void> {
  const cache = await caches.open(APP_CACHE);
  const wanted: string[] = html.match(BRANDING_URL) ?? [];
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    const isBranding = BRANDING_FOLDERS.some((folder) => pathname.startsWith(folder));
    if (isBranding && !wanted.includes(pathname)) await cache.delete(request);
  }
  await fill(cache, wanted);
}

async function keepServedRelease(): Promise<void> {
  // Every route has the same page, apart from the scripts that it announces. These are the course's.
  const page = await download(routes.modules, 'page');
  const html = await page.text();
  const release = releaseOf(html);
  // Without its database, the server sends a page that lacks the academy's name and hosts.
  if (!release || page.headers.get('cache-control')?.includes('no-store')) throw new Error('The page is not whole');

  // The release that is replaced here stays until the next time, as a tab may be starting with it right now.
  await removeReleasesExcept(release, await keptRelease());
  await keepFilesOf(release);
  await keepPage(html, page.headers);
  await keepBrandingOf(html).catch(() => undefined);
}

let running: Promise<boolean> | undefined;
let attempts = 0;

/** Brings the server's release and its present page onto the device. Resolves with whether they are there now. */
export function keepApp(): Promise<boolean> {
  attempts += 1;
  running ??= keepServedRelease()
    .then(() => true)
    .catch(async (error: unknown) => {
      // On a full device, the kept release would otherwise be started for ever.
      if (error instanceof DOMException && error.name === 'QuotaExceededError') await markOutdated();
      return false;
    })
    .finally(() => (running = undefined));
  return running;
}

/** Renews a kept app after a visit that has not asked for it. So even a release that cannot start is replaced. */
export async function followServer(): Promise<void> {
  const attemptsBefore = attempts;
  if (!(await keptPage())) return;
  await new Promise((resolve) => setTimeout(resolve, FOLLOW_AFTER_MILLISECONDS));
  if (attempts === attemptsBefore) await keepApp();
}
