import { isViewing } from './lib/viewing';

// The page preloads these chunks. Importing them one by one keeps each task short on a slow phone.
async function boot(): Promise<void> {
  await import('./lib/session');
  await (await import('./app/start')).start();
}

void (isViewing ? import('./app/view-as/enter') : boot());
