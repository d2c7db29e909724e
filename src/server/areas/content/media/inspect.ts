import { refuse } from '../../../platform/errors';
import { inSubprocess, type SubprocessTask } from '../../../platform/heavy/subprocess';
import type inspect from './inspect.subprocess';

/** Reading the index of a long file takes seconds. A call waits with nothing but a path, so none is turned away. */
export const inspectionTask = (file: URL): SubprocessTask => ({
  file,
  megabytes: 1024,
  seconds: 600,
  isNeverRefused: true,
  tooHeavy: () => refuse('video-broken'),
});

export const inspectVideo = inSubprocess<typeof inspect>(
  inspectionTask(new URL('./inspect.subprocess.ts', import.meta.url)),
);
