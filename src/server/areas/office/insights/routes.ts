import { getInsights, getViewingCurve, listViewingCurves } from '../../../../contracts/office/insights';
import { found } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { moduleById, programmeById, readCatalog } from '../../content/catalog/catalog';
import { lessonsWithCurve, readCurve } from './curves';
import { readInsights } from './insights';

export const insightRoutes = ({ db, clock }: Services): Route[] => [
  route(getInsights, ({ params }) => readInsights(db, params, clock())),

  route(getViewingCurve, async ({ params }) => {
    const catalog = await readCatalog(db);
    const { programmeId } = moduleById(catalog, found(catalog.videos.get(params.id)).moduleId);
    return readCurve(db, found(lessonsWithCurve(catalog, programmeId).find(({ id }) => id === params.id)), clock());
  }),

  route(listViewingCurves, async ({ params }) => {
    const catalog = await readCatalog(db);
    const curves = [];
    for (const lesson of lessonsWithCurve(catalog, programmeById(catalog, params.id).id))
      curves.push(await readCurve(db, lesson, clock()));
    return curves;
  }),
];
