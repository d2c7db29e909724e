import { convertImage } from '../../../platform/images';

const SIDE = 1280;

/** Scales a picture down without cutting it, since it is shown in several shapes. This also drops its metadata. */
export default function toCover(file: string): Promise<Buffer> {
  return convertImage(file, 'image', (upright) =>
    upright
      .resize(SIDE, SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#F2E9DD' })
      .jpeg({ mozjpeg: true })
      .toBuffer(),
  );
}
