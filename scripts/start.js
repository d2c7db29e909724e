// Installs and builds what is missing, then becomes the `wildheart` command, so that signals reach it directly.
import { installAndBuild } from './checkout.js';

// npm passes a signal on only to its shell, and Debian's shell then ends without telling us.
if (process.env.npm_lifecycle_event) {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

await installAndBuild();
await import(new URL('../dist/server/wildheart.js', import.meta.url).href);
