import path from 'node:path';
import { packageRoot } from '../package-root';

/** The build writes every `*.subprocess.ts` into one folder. */
export const runnableFile = (source: URL): string =>
  path.join(packageRoot, 'dist/server/subprocesses', `${path.basename(source.pathname, '.ts')}.js`);
