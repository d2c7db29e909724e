import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { limits } from '../../common/limits';
import { invalid, Refusal } from './errors';

const HEIC_BRANDS = /^ftyp(heic|heix|hevc|hevx|heim|heis)/;
const LOADERS = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif', 'Tiff'].map((format) => `VipsForeignLoad${format}File`);

sharp.cache(false);
// Only the decoders of photo formats are allowed. Formats such as SVG can hold scripts and references to other files.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: LOADERS });

function mostPixelsOf({ format, isProgressive, depth }: Metadata): number {
  if (format === 'heif') return limits.avifPixels;
  return format === 'png' && isProgressive && depth !== 'uchar' ? limits.deepInterlacedPngPixels : limits.imagePixels;
}

/**
 * Passes an uploaded image, rotated upright, to `convert`. An unreadable image is refused with an error on the input
 * field `field`. It runs in a worker, under `imageTask`.
 */
export async function convertImage<T>(
  file: string,
  field: string,
  convert: (upright: Sharp) => Promise<T>,
): Promise<T> {
  const brand = (await buffer(createReadStream(file, { start: 4, end: 11 }))).toString('latin1');
  // sharp's own builds leave out the HEVC decoder that iPhone photos need.
  if (HEIC_BRANDS.test(brand)) throw invalid({ [field]: 'image-heic' });
  try {
    const about = await sharp(file, { limitInputPixels: false }).metadata();
    if (about.compression === 'hevc') throw invalid({ [field]: 'image-heic' });
    const pixels = about.width * about.height;
    if (pixels > limits.imagePixels) throw invalid({ [field]: 'image-too-large' });
    if (pixels > mostPixelsOf(about)) throw invalid({ [field]: 'image-too-heavy' });
    return await convert(sharp(file, { limitInputPixels: limits.imagePixels, autoOrient: true, failOn: 'truncated' }));
  } catch (error) {
    throw error instanceof Refusal ? error : invalid({ [field]: 'image-format' });
  }
}
