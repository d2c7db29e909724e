import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { urlOf } from '../../../../contracts/contract';
import { routes } from '../../../../common/paths';
import { appIcon, appManifest, shortNameOf } from '../../../../contracts/site/site';
import { route, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import { packageRoot } from '../../../platform/package-root';
import type { Services } from '../../../platform/services';
import { readSettings } from '../settings/settings';
import { iconKey, readLogo } from './logo';
import { ICON_SIZE } from './icon-size';

export const homeScreenRoutes = ({ db, storage }: Services): Route[] => [
  route(appManifest, async ({ reply }) => {
    const { academyName } = await readSettings(db);
    // The logo's name is part of the address, because a phone loads a new icon only when its address changes.
    const src = `${urlOf(appIcon)}?${(await readLogo(db))?.name ?? 'heart'}`;
    const icon = { src, sizes: `${ICON_SIZE}x${ICON_SIZE}`, type: 'image/png' };
    return reply
      .type('application/manifest+json')
      .header('cache-control', 'no-cache')
      .send({
        id: routes.root,
        name: academyName,
        short_name: shortNameOf(academyName),
        description: 'Dein Kurs, deine Termine und deine Notizen, immer griffbereit.',
        categories: ['education', 'lifestyle'],
        lang: 'de',
        start_url: routes.dashboard,
        scope: routes.root,
        display: 'standalone',
        theme_color: '#1F3A31',
        background_color: '#FAF6F0',
        icons: [icon, { ...icon, purpose: 'maskable' }],
        shortcuts: [
          { name: 'Kurs', url: routes.modules },
          { name: 'Meine Notizen', url: routes.notes },
          { name: 'Support', url: routes.support },
        ],
      });
  }),

  route(appIcon, async ({ reply }) => {
    const logo = await readLogo(db);
    if (logo) return sendFile(reply, storage, iconKey(logo.name), 'image/png');
    return reply.type('image/png').send(await readFile(path.join(packageRoot, 'assets/icon.png')));
  }),
];
