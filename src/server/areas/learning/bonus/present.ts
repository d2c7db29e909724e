import type { Module } from '../../../../contracts/content/content';
import type { SessionUser } from '../../../../contracts/learning/session';
import { memoize, memoizePerObject } from '../../../platform/memoize';
import { isAdministrator } from '../../../platform/roles';
import { isPlayable, packageById, type CatalogModule } from '../../content/catalog/catalog';
import { moduleForAdministrator, presentVideo } from '../../content/catalog/present';
import type { Course } from '../course/course';
import { bonusModulesOf } from './access';

/** Frozen, so that its JSON is written once for all customers of a package. */
const shownWithLabel = memoizePerObject(({ id, name, introduction, cover, offline, videos }: CatalogModule) =>
  memoize((label: string): Module =>
    Object.freeze({
      id,
      name,
      number: 0,
      package: label,
      bonus: true,
      hasIntroduction: introduction !== '' || undefined,
      savable: (offline && videos.some(isPlayable)) || undefined,
      cover,
      videos: videos.map((video) => presentVideo(video, true)),
    }),
  ),
);

/** Only for a module that she has. */
export const presentBonusModule = ({ catalog, user }: Course, module: CatalogModule): Module =>
  isAdministrator(user)
    ? moduleForAdministrator(catalog, module)
    : shownWithLabel(module)(packageById(catalog, user.packageId).details.label);

export function presentBonus(course: Course): SessionUser['bonus'] {
  const modules = bonusModulesOf(course.catalog, course.user);
  if (modules.length === 0) return undefined;
  const { done } = course.facts;
  const progress: SessionUser['progress'] = {};
  for (const module of modules) {
    const playable = module.videos.filter(isPlayable);
    for (const { id } of playable) progress[`${module.id}/${id}`] = done.has(id) ? 'completed' : 'unlocked';
    if (playable.length > 0) progress[module.id] = playable.every(({ id }) => done.has(id)) ? 'completed' : 'unlocked';
  }
  return { modules: modules.map((module) => presentBonusModule(course, module)), progress };
}
