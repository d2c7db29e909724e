import type { Sharp } from 'sharp';
import { addressOf } from '../../../contracts/contract';
import { deleteLogo, logoFile, saveLogo, type LogoImage } from '../../../contracts/site';
import type { Db } from '../../platform/db/schema';
import { invalid, refuse } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import { sendFile } from '../../platform/http/send-file';
import { convertImage } from '../../platform/images';
import { randomName } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { removeLater, removeOnFailure } from '../../platform/storage/removal';
import { editSettings, readStored, writeStored } from '../settings/store';

/** Three times the size at which it is shown. */
const BOX = { width: 600, height: 132 };

export const ICON_SIZE = 512;
/** Android may cut the icon to a circle of four fifths of its width. */
const ICON_SAFE_DIAGONAL = 0.8 * ICON_SIZE;

interface StoredLogo extends Omit<LogoImage, 'url'> {
  name: string;
}

export const logoKey = (name: string) => `branding/${name}`;
export const iconKey = (logoName: string) => `branding/icon-${logoName}`;

export const readLogo = async (db: Db) => (await readStored<{ logo: StoredLogo | null }>(db, { logo: null })).logo;

export const presentLogo = ({ name, ...shape }: StoredLogo): LogoImage => ({
  ...shape,
  url: addressOf(logoFile, { name }),
});

/** Whether its visible pixels are dark on the whole. */
function isDark(rgba: Buffer): boolean {
  let [brightness, weight] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = rgba.subarray(at, at + 4);
    brightness += (0.3 * red + 0.59 * green + 0.11 * blue) * alpha;
    weight += alpha;
  }
  return brightness < 150 * weight;
}

function toIcon(upright: Sharp, { width, height, dark }: Omit<LogoImage, 'url'>): Promise<Buffer> {
  const background = dark ? '#FFFFFF' : '#1F3A31';
  const scale = ICON_SAFE_DIAGONAL / Math.hypot(width, height);
  const marginOf = (side: number) => Math.floor((ICON_SIZE - Math.max(2, side * scale)) / 2);
  const [left, top] = [marginOf(width), marginOf(height)];
  return upright
    .flatten({ background })
    .resize({ width: ICON_SIZE - 2 * left, height: ICON_SIZE - 2 * top, fit: 'contain', background })
    .extend({ left, right: left, top, bottom: top, background })
    .png()
    .toBuffer();
}

/** PNG, because mail programs show it and it keeps transparency. */
const toLogo = (image: Buffer) =>
  convertImage(image, 'logo', async (upright) => {
    const fitted = upright
      .clone()
      .resize({ ...BOX, fit: 'inside' })
      .toColourspace('srgb')
      .ensureAlpha();
    const { data, info } = await fitted.clone().png().toBuffer({ resolveWithObject: true });
    const shape = { width: info.width, height: info.height, dark: isDark(await fitted.raw().toBuffer()) };
    return { png: data, icon: await toIcon(upright, shape), ...shape };
  });

function replaceLogo({ db, clock }: Services, logo: StoredLogo | null): Promise<void> {
  return editSettings(db, async (trx) => {
    const before = await readLogo(trx);
    await writeStored(trx, { logo });
    if (before) for (const keyOf of [logoKey, iconKey]) await removeLater(trx, keyOf(before.name), clock());
  });
}

export const logoRoutes = (services: Services): Route[] => [
  route(saveLogo, async ({ file: image }) => {
    if (!image) throw invalid({ logo: 'image-format' });
    const { png, icon, ...shape } = await toLogo(image);
    const logo = { ...shape, name: `${randomName()}.png` };
    const { storage } = services;
    await storage.write(logoKey(logo.name), png);
    await removeOnFailure(storage, logoKey(logo.name), async () => {
      await storage.write(iconKey(logo.name), icon);
      await removeOnFailure(storage, iconKey(logo.name), () => replaceLogo(services, logo));
    });
    return presentLogo(logo);
  }),

  route(deleteLogo, () => replaceLogo(services, null)),

  route(logoFile, async ({ params: { name }, reply }) => {
    if (name !== (await readLogo(services.db))?.name) throw refuse('not-found');
    return sendFile(reply, services.storage, logoKey(name), 'image/png');
  }),
];
