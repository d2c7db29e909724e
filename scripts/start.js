// Installs and builds what is missing, then becomes the `wildheart` command, so that signals reach it directly.
import { installAndBuild } from './checkout.js';

await installAndBuild();
await import(new URL('../dist/server/wildheart.js', import.meta.url).href);
