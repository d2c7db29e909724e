import { packageById, type CatalogModule } from '../../content/catalog/catalog';
import { bonusModulesOf } from '../../learning/bonus/access';
import type { Course } from '../../learning/course/course';
import { playableIds } from '../../learning/progress/outline';

const hasLessons = (module: CatalogModule) => playableIds([module]).length > 0;

const modulesOf = ({ catalog, user }: Course) => packageById(catalog, user.packageId).modules;

/** Her modules with lessons whose day has come. One that she opens by working through the order needs no dot. */
export const releasedModules = (course: Course): CatalogModule[] =>
  modulesOf(course).filter((module) => hasLessons(module) && !course.gates.waiting?.[module.id]);

export const openModules = (course: Course): CatalogModule[] =>
  modulesOf(course).filter(({ id }) => course.progress.states[id] && !course.gates.waiting?.[id]);

export const openBonusModules = ({ catalog, user }: Course): CatalogModule[] =>
  bonusModulesOf(catalog, user).filter(hasLessons);

/** She may have begun it without its page: by listening on, or with no network. */
export const hasBegun = ({ facts }: Course, { videos }: CatalogModule): boolean =>
  videos.some(({ id }) => facts.done.has(id) || facts.started?.has(id));
