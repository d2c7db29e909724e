import { urlOf } from '../../../../contracts/contract';
import { deletePortrait, portraitFile, savePortrait } from '../../../../contracts/site/coach';
import { invalid, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { sendFile } from '../../../platform/http/send-file';
import type { Services } from '../../../platform/services';
import { portraitKey, readPortraitName } from './coach';
import { replacePortrait, storePortrait } from './portrait';

export const portraitRoutes = (services: Services): Route[] => [
  route(savePortrait, async ({ file: image }) => {
    if (!image) throw invalid({ portrait: 'image-format' });
    return { url: urlOf(portraitFile, { name: await storePortrait(services, image.path) }) };
  }),

  route(deletePortrait, () => replacePortrait(services, null)),

  route(portraitFile, async ({ params: { name }, reply }) => {
    if (name !== (await readPortraitName(services.db))) throw refuse('not-found');
    return sendFile(reply, services.storage, portraitKey(name), 'image/jpeg');
  }),
];
