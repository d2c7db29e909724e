import { isAdministrator } from '../../../platform/roles';
import { isPlayable, type Catalog, type CatalogModule, type CatalogVideo } from '../../content/catalog/catalog';
import { accessesOf, isInAudience } from '../../membership/audience';
import type { Member } from '../../membership/members';

/** One that was given to her in person is open as long as any of her programmes is. */
export function hasBonus(user: Member, { bonus }: CatalogModule): boolean {
  if (!bonus) return false;
  if (isAdministrator(user) || isInAudience(user, bonus.audience)) return true;
  return bonus.userIds.has(user.id) && accessesOf(user).some(({ barrier }) => !barrier);
}

export const bonusModulesOf = ({ bonusModules }: Catalog, user: Member): CatalogModule[] =>
  bonusModules.filter((module) => hasBonus(user, module));

/** The video, if it plays and is in one of her bonus modules. */
export function bonusVideoOf(catalog: Catalog, user: Member, id: number): CatalogVideo | undefined {
  const video = catalog.videos.get(id);
  const module = catalog.bonusModules.find((each) => each.id === video?.moduleId);
  return video && module && isPlayable(video) && hasBonus(user, module) ? video : undefined;
}
