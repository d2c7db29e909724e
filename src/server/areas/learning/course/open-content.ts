import type { CatalogModule } from '../../content/catalog/catalog';
import { bonusModulesOf } from '../bonus/access';
import { playableIds } from '../progress/outline';
import { otherCourses, type Course } from './course';

/** What is open to a user in all her programmes together. */
export interface OpenContent {
  /** Programme by programme, locked ones included, and then her bonus modules. */
  modules: CatalogModule[];
  hasVideo: (id: number) => boolean;
  hasModule: (id: number) => boolean;
}

export function openContentOf(course: Course): OpenContent {
  const { programmes, modules } = course.catalog;
  const all = [course, ...otherCourses(course)].map(({ progress }) => progress);
  const bonuses = bonusModulesOf(course.catalog, course.user);
  const bonusVideos = new Set(playableIds(bonuses));
  return {
    modules: programmes.flatMap(({ id }) => modules.filter(({ programmeId }) => programmeId === id)).concat(bonuses),
    hasVideo: (id) => bonusVideos.has(id) || all.some(({ watchable }) => watchable.has(id)),
    hasModule: (id) =>
      bonuses.some((module) => module.id === id) || all.some(({ reachedModules }) => reachedModules.has(id)),
  };
}
