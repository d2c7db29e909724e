import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { CrashBoundary } from './app/crash-boundary';
import { AppRoutes } from './app/routes';
import { reloadOnceWhenStale } from './app/stale-tab';
import { queryClient } from './lib/queries';
import { LoadingIndicator } from './ui/loading-indicator';
import { Toaster } from './ui/toaster';

reloadOnceWhenStale();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter>
          <CrashBoundary>
            <AppRoutes />
          </CrashBoundary>
        </BrowserRouter>
        <LoadingIndicator />
        <Toaster />
      </QueryClientProvider>
    </StrictMode>,
  );
}
