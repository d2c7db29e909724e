import { limits } from '../../../contracts/limits';
import { invalid, Refusal } from '../../platform/errors';

const AVATAR_SIDE = 320;
const HEIC_BRANDS = /^ftyp(heic|heix|hevc|hevx|heim|heis)/;
const LOADERS = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif', 'Tiff'].map((format) => `VipsForeignLoad${format}Buffer`);

async function loadSharp() {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // SVG and the like are programs rather than photos, so their decoders never get to see an upload.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: LOADERS });
  return sharp;
}

let loaded: ReturnType<typeof loadSharp> | undefined;

/** A small upright square in WebP. Encoding it anew drops the photo's metadata, such as its place. */
export async function toAvatar(image: Buffer): Promise<Buffer> {
  // sharp's own builds leave out the HEVC decoder that iPhone photos need.
  if (HEIC_BRANDS.test(image.toString('latin1', 4, 12))) throw invalid({ avatar: 'image-heic' });
  const sharp = await (loaded ??= loadSharp());
  try {
    const { width, height, compression } = await sharp(image, { limitInputPixels: false }).metadata();
    if (compression === 'hevc') throw invalid({ avatar: 'image-heic' });
    if (width * height > limits.imagePixels) throw invalid({ avatar: 'image-too-large' });
    return await sharp(image, { limitInputPixels: limits.imagePixels, autoOrient: true, failOn: 'truncated' })
      .resize(AVATAR_SIDE, AVATAR_SIDE)
      .webp()
      .toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : invalid({ avatar: 'image-format' });
  }
}
