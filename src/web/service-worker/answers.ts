import { isOwnRoute } from '../../common/paths';
import { APP_CACHE, findKept, isOutdated, keptPage, markOutdated } from './kept';
import offlinePage from './offline.html?raw';

/** The only answers of the API that are kept. Both are public, and a new picture gets a new name. */
export const BRANDING_FOLDERS = ['/api/logos/', '/api/portraits/'];

/** How long a reload waits for the server before the kept page answers. */
const PATIENCE_MILLISECONDS = 2500;

/** A proxy answers with 502 or more while the academy restarts. Cloudflare's own statuses begin at 520. */
const FIRST_PROXY_FAILURE = 502;

/** Replaces the browser's error page, which an app on the home screen has no button to reload. */
const waitingRoom = () =>
  new Response(offlinePage, { status: 503, headers: { 'content-type': 'text/html; charset=utf-8' } });

const fromServer = (request: Request): Promise<Response | undefined> =>
  fetch(request).then(
    (page) => (page.status < FIRST_PROXY_FAILURE ? page : undefined),
    () => undefined,
  );

/** A visit starts from the kept page without waiting for the line. A reload asks the server first. */
export async function answerNavigation(request: Request): Promise<Response> {
  const [kept, outdated] = await Promise.all([keptPage(), isOutdated()]);
  if (!kept) return (await fromServer(request)) ?? waitingRoom();
  if (!isOwnRoute(new URL(request.url).pathname)) return (await fromServer(request)) ?? kept;

  const isReload = request.cache === 'no-cache' || request.cache === 'reload';
  if (!isReload && !outdated) return kept;
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  return (await Promise.race([fromServer(request), patience])) ?? kept;
}

/** An asset's name holds its hash, so the copy of any release will do. */
export async function answerAsset(request: Request): Promise<Response> {
  const response = (await findKept(request)) ?? (await fetch(request));
  // The server has moved on to another release. The tab will reload, and must not get the same page again.
  if (response.status === 404) await markOutdated();
  return response;
}

export const answerBranding = async (request: Request): Promise<Response> =>
  (await findKept(request, APP_CACHE)) ?? fetch(request);
