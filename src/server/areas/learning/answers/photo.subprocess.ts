import { convertImage } from '../../../platform/images';

/** Enough to read handwriting on a whole page. */
const LONGEST_SIDE = 1800;
/** A screenshot may show a whole scrolled page, and its small print needs sharp edges. */
const SETTINGS = { page: { height: LONGEST_SIDE, quality: 78 }, screen: { height: 10_000, quality: 85 } };

/** Converts a photo to an upright JPEG. This also drops its metadata, such as where it was taken. */
export default function toPhoto(
  file: string,
  shows: keyof typeof SETTINGS,
): Promise<{ jpeg: Buffer; width: number; height: number }> {
  const { height, quality } = SETTINGS[shows];
  return convertImage(file, 'photo', async (upright) => {
    const { data, info } = await upright
      .resize(LONGEST_SIDE, height, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#fff' })
      .jpeg({ quality })
      .toBuffer({ resolveWithObject: true });
    return { jpeg: data, width: info.width, height: info.height };
  });
}
