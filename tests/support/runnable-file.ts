// Stands in for the server's file of this name, and points to what `build-subprocesses.ts` has made.
import path from 'node:path';
import { inject } from 'vitest';

export const runnableFile = (source: URL): string =>
  path.join(inject('subprocessFolder'), `${path.basename(source.pathname, '.ts')}.mjs`);
