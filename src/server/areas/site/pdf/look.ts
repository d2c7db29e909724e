import { paletteOf } from '../../../../common/accent';
import type { Services } from '../../../platform/services';
import { readUnlessLost } from '../../../platform/storage/storage';
import { logoKey, readLogo } from '../branding/logo';
import { readSettings } from '../settings/settings';

/** What makes a PDF this academy's. It is plain data, for a subprocess. */
export interface PdfLook {
  academyName: string;
  accent: string;
  tint: string;
  /** The accent on the dark green. */
  darkAccent: string;
  logo?: { png: Buffer; width: number; height: number; dark: boolean };
}

export async function readPdfLook({ db, storage }: Services): Promise<PdfLook> {
  const { academyName, accentColor } = await readSettings(db);
  const { accent, tint, darkAccent } = paletteOf(accentColor);
  const look = { academyName, accent, tint, darkAccent };
  const logo = await readLogo(db);
  const png = logo && (await readUnlessLost(storage, logoKey(logo.name)));
  return png ? { ...look, logo: { ...logo, png } } : look;
}
