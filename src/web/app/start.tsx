import { noop, QueryClientProvider } from '@tanstack/react-query';
import { startTransition, StrictMode, type ReactNode } from 'react';
import { BrowserRouter } from 'react-router';
import { keepInstallOffer } from '../lib/install-offer';
import { cleanUpAfterLogins } from '../lib/logout';
import { queryClient } from '../lib/queries';
import { sessionStore } from '../lib/session';
import { sessionQuery } from '../lib/session-refresh';
import { LoadingIndicator } from '../ui/loading-indicator';
import { OfflineNotice } from '../ui/offline-notice';
import { Toaster } from '../ui/toaster';
import { CrashBoundary } from './crash-boundary';
import { AppRoutes, loadPagesAt } from './routes';
import { reloadOnceWhenStale } from './stale-tab';
import { startWorker } from './worker';

/** How long the first frame waits for its data and fonts, so that it is drawn once and complete. */
const FIRST_FRAME_WAIT_MILLISECONDS = 400;

export const App = ({ basename, children }: { basename?: string; children: ReactNode }) => (
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <BrowserRouter basename={basename}>
        <CrashBoundary>{children}</CrashBoundary>
      </BrowserRouter>
      <LoadingIndicator />
      <OfflineNotice />
      <Toaster />
    </QueryClientProvider>
  </StrictMode>
);

export async function start(): Promise<void> {
  reloadOnceWhenStale();
  cleanUpAfterLogins();
  keepInstallOffer();
  const deadline = new Promise((resolve) => setTimeout(resolve, FIRST_FRAME_WAIT_MILLISECONDS));
  const fonts = ['1em Figtree', '1em Fraunces'].map((font) => document.fonts.load(font));
  const session = sessionStore.get().jwt ? [queryClient.query(sessionQuery).catch(noop)] : [];
  // The renderer is the largest chunk, so the page's calls start without waiting for it.
  const [calls, { createRoot }] = await Promise.all([loadPagesAt(location.pathname), import('./renderer')]);
  await Promise.race([Promise.allSettled([...session, ...calls, ...fonts]), deadline]);

  const root = document.getElementById('root');
  // React renders a transition in short slices, which keeps a slow phone responsive.
  if (root)
    startTransition(() =>
      createRoot(root).render(
        <App>
          <AppRoutes />
        </App>,
      ),
    );
  if (import.meta.env.PROD) await startWorker().catch(noop);
}
