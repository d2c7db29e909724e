import { convertImage } from '../../../platform/images';

/** Enough to read handwriting on a whole page. */
const LONGEST_SIDE = 1800;

/** Converts a photo to an upright JPEG. This also drops its metadata, such as where it was taken. */
export default function toAnswerPhoto(file: string): Promise<{ jpeg: Buffer; width: number; height: number }> {
  return convertImage(file, 'photo', async (upright) => {
    const { data, info } = await upright
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#fff' })
      .jpeg({ quality: 78 })
      .toBuffer({ resolveWithObject: true });
    return { jpeg: data, width: info.width, height: info.height };
  });
}
