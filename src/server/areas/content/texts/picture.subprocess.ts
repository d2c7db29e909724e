import { convertImage } from '../../../platform/images';

const WIDTH = 1600;
/** Leaves a tall worksheet readable. */
const HEIGHT = 4800;

/** Drops the metadata. The white background keeps dark lines on a transparent picture visible in the dark theme. */
export default function toPicture(file: string): Promise<{ content: Uint8Array; width: number; height: number }> {
  return convertImage(file, 'image', async (upright) => {
    const { data, info } = await upright
      .resize(WIDTH, HEIGHT, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#FFFFFF' })
      .webp({ quality: 85 })
      .toBuffer({ resolveWithObject: true });
    return { content: data, width: info.width, height: info.height };
  });
}
