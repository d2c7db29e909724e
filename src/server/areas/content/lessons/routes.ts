import { listScales, type AskedScale } from '../../../../contracts/content/scales';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { moduleById, readCatalog, type Catalog } from '../catalog/catalog';

function scalesOf({ modules, bonusModules }: Catalog, programmeId: number): AskedScale[] {
  const curves = new Map<number, AskedScale>();
  const lessons = [...modules, ...bonusModules]
    .filter((module) => module.programmeId === programmeId)
    .flatMap(({ videosWithDrafts }) => videosWithDrafts);
  for (const { name, questions } of lessons)
    for (const { id, repeats: curve = id, text, scale } of questions)
      if (scale && (curve === id || !curves.has(curve))) curves.set(curve, { id: curve, text, scale, lesson: name });
  return [...curves.values()];
}

export const lessonRoutes = ({ db }: Services): Route[] => [
  route(listScales, async ({ params }) => {
    const catalog = await readCatalog(db);
    return scalesOf(catalog, moduleById(catalog, params.id).programmeId);
  }),
];
