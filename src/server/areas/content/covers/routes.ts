import { coverCalls, welcomePosterCalls } from '../../../../contracts/content/covers';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { WELCOME_ID } from '../welcome/welcome';
import { replaceCover, storeCover, type CoverOwner } from './covers';

const WELCOME: CoverOwner = { table: 'welcome_video', id: WELCOME_ID };

export function coverRoutes(services: Services): Route[] {
  async function save(owner: CoverOwner, image: { path: string } | undefined) {
    if (!image) throw invalid({ image: 'image-format' });
    return { url: await storeCover(services, owner, image.path) };
  }

  return [
    ...(['programmes', 'modules', 'videos'] as const).flatMap((table) => [
      route(coverCalls[table].save, ({ params: { id }, file }) => save({ table, id }, file)),
      route(coverCalls[table].remove, ({ params: { id } }) => replaceCover(services, { table, id }, null)),
    ]),
    route(welcomePosterCalls.save, ({ file }) => save(WELCOME, file)),
    route(welcomePosterCalls.remove, () => replaceCover(services, WELCOME, null)),
  ];
}
