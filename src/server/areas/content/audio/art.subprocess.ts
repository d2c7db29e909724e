import { convertImage } from '../../../platform/images';

const SIDE = 720;

/** Makes a poster from the cover art of an audio file. */
export default function toArt(file: string): Promise<Buffer> {
  return convertImage(file, 'art', (upright) =>
    upright
      .resize(SIDE, SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#F2E9DD' })
      .jpeg()
      .toBuffer(),
  );
}
