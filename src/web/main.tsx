import { QueryClientProvider } from '@tanstack/react-query';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { CrashBoundary } from './app/crash-boundary';
import { AppRoutes, loadPagesAt } from './app/routes';
import { reloadOnceWhenStale } from './app/stale-tab';
import { cleanUpAfterLogins } from './lib/logout';
import { queryClient } from './lib/queries';
import { LoadingIndicator } from './ui/loading-indicator';
import { OfflineNotice } from './ui/offline-notice';
import { Toaster } from './ui/toaster';

reloadOnceWhenStale();
cleanUpAfterLogins();

// Browsers offer it only over https, and may refuse it. The app works without.
if (import.meta.env.PROD && 'serviceWorker' in navigator)
  addEventListener('load', () => void navigator.serviceWorker.register('/service-worker.js').catch(() => undefined));

const app = (
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <BrowserRouter>
        <CrashBoundary>
          <AppRoutes />
        </CrashBoundary>
      </BrowserRouter>
      <LoadingIndicator />
      <OfflineNotice />
      <Toaster />
    </QueryClientProvider>
  </StrictMode>
);

const root = document.getElementById('root');
// As a transition it is drawn in slices, between which a slow phone stays responsive.
if (root) void loadPagesAt(location.pathname).then(() => startTransition(() => createRoot(root).render(app)));
