import { convertImage } from '../../../platform/images';

const SIDE = 320;

/** Cuts a photo to a square around what stands out in it, which is mostly the face. This also drops its metadata. */
export default function toPortrait(file: string): Promise<Buffer> {
  return convertImage(file, 'portrait', (upright) =>
    upright.resize(SIDE, SIDE, { position: 'attention' }).flatten({ background: '#F2E9DD' }).jpeg().toBuffer(),
  );
}
