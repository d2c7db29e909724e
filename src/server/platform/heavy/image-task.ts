import { invalid } from '../errors';
import type { SubprocessTask } from './subprocess';

/** An image runs alone, since some formats must be unpacked whole, which at 50 megapixels takes 200 MB and more. */
export const imageTask = (file: URL, field: string): SubprocessTask => ({
  file,
  megabytes: 256,
  seconds: 120,
  // A progressive JPEG at the limit takes 350.
  mostHeldMegabytes: 380,
  tooHeavy: () => invalid({ [field]: 'image-too-heavy' }),
});
