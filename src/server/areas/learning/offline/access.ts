import { refuse } from '../../../platform/errors';
import { isAdministrator } from '../../../platform/roles';
import { isSavable, moduleById, type CatalogModule } from '../../content/catalog/catalog';
import { requireAccess } from '../../membership/members';
import { bonusModulesOf } from '../bonus/access';
import { courseWithModule, otherCourses, type Course } from '../course/course';

/** In all her programmes. A lesson that has stayed open in a module that still waits for its day does not count. */
export function savableModules(course: Course): CatalogModule[] {
  const { catalog, user } = course;
  if (isAdministrator(user)) return [];
  const reached = [course, ...otherCourses(course)].flatMap(({ progress, gates }) =>
    catalog.modules.filter(
      (module) => !gates.waiting?.[module.id] && isSavable(module, ({ id }) => progress.watchable.has(id)),
    ),
  );
  return [...reached, ...bonusModulesOf(catalog, user).filter((module) => isSavable(module, () => true))];
}

/** The one gate of the calls that hand out locked lessons. */
export function requireSavable(course: Course, id: number): CatalogModule {
  const module = moduleById(course.catalog, id);
  if (savableModules(course).includes(module)) return module;
  if (isAdministrator(course.user)) throw refuse('not-a-customer');
  requireAccess(courseWithModule(course, id).user);
  throw refuse(module.offline ? 'video-locked' : 'saving-off');
}
