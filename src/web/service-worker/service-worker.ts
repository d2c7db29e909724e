// It stores nothing, so it can neither keep anything private nor hold an old release. Its one job is to stand in
// for the browser's error page, which an app on the home screen could not even reload.
import offlinePage from './offline.html?raw';

declare const self: ServiceWorkerGlobalScope;

/** What a proxy answers while the academy restarts. */
const PROXY_FAILURES = [502, 503, 504];

const waitingRoom = () =>
  new Response(offlinePage, { status: 503, headers: { 'content-type': 'text/html; charset=utf-8' } });

self.addEventListener('install', (event) => {
  void self.skipWaiting();
  // Where the browser can, calls and videos do not even wake this worker.
  const { addRoutes } = event as { addRoutes?: (rule: object) => Promise<void> };
  addRoutes
    ?.call(event, { condition: { urlPattern: { pathname: '/(api|assets)/*' } }, source: 'network' })
    .catch(() => undefined);
});

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode !== 'navigate' || new URL(url).pathname.startsWith('/api/')) return;
  event.respondWith(
    fetch(event.request).then((page) => (PROXY_FAILURES.includes(page.status) ? waitingRoom() : page), waitingRoom),
  );
});
