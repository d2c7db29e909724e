import { memoizePerObject } from '../../../platform/memoize';
import { isAdministrator } from '../../../platform/roles';
import { packageById, type CatalogModule } from '../../content/catalog/catalog';
import { accessesOf } from '../../membership/audience';
import { bonusModulesOf } from '../bonus/access';
import type { Course } from '../course/course';

const asksQuestions = ({ videos }: CatalogModule) => videos.some(({ questions }) => questions.length > 0);
const anyAsksQuestions = memoizePerObject((modules: CatalogModule[]) => modules.some(asksQuestions));

/**
 * Whether a published lesson in one of her packages or bonus modules has a question, be it open to her or not. For an
 * administrator, any lesson counts.
 */
export const hasExercises = ({ catalog, user }: Course): boolean =>
  (isAdministrator(user) && catalog.questions.size > 0) ||
  accessesOf(user).some(({ packageId }) => anyAsksQuestions(packageById(catalog, packageId).modules)) ||
  bonusModulesOf(catalog, user).some(asksQuestions);
