// This worker belongs to no release: it serves whichever one is kept, and the files of older ones to their tabs.
// So a new worker can take over at once, even from a tab that is playing.
import { KEEP_APP_MESSAGE } from '../../common/releases';
import { SAVED_FOLDER } from '../../common/saved-files';
import { answerAsset, answerBranding, answerNavigation, BRANDING_FOLDERS } from './answers';
import { followServer, keepApp } from './keeping';
import { answerSavedFile } from './saved-files';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => {
  void self.skipWaiting();
  // Where static routing is supported, calls and streams bypass this worker without waking it.
  const { addRoutes } = event as { addRoutes?: (rules: object[]) => Promise<void> };
  const rules = [
    ...BRANDING_FOLDERS.map((folder) => [folder, 'fetch-event'] as const),
    ['/api/', 'network'] as const,
  ].map(([folder, source]) => ({ condition: { urlPattern: { pathname: `${folder}*` } }, source }));
  addRoutes?.call(event, rules).catch(() => undefined);
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data !== KEEP_APP_MESSAGE) return;
  // A tab that was loaded with the shift key has no worker until it is claimed.
  const kept = self.clients.claim().then(keepApp);
  event.waitUntil(kept.then((isKept) => event.ports[0]?.postMessage(isKept)));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;

  // Only the app knows who is logged in and for how long she may keep a file, so no typed address opens one.
  const isNavigation = request.mode === 'navigate';
  if (pathname.startsWith(SAVED_FOLDER) && !isNavigation) event.respondWith(answerSavedFile(request));
  else if (pathname.startsWith('/assets/')) event.respondWith(answerAsset(request));
  else if (BRANDING_FOLDERS.some((folder) => pathname.startsWith(folder))) event.respondWith(answerBranding(request));
  else if (isNavigation && !pathname.startsWith('/api/')) {
    event.respondWith(answerNavigation(request));
    event.waitUntil(followServer());
  }
});
