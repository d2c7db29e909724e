// Kept tiny, so that the first calls are under way while the rest of the app is still loading.
import { callAhead } from './lib/head-start';

async function boot(): Promise<void> {
  const head = callAhead();
  // All are being fetched already. Run one by one, none blocks a slow phone for long.
  await import('./app/renderer');
  await import('./lib/session');
  await (await import('./app/start')).start(head);
}

void boot();
