import { memoizePerObject } from '../../../platform/memoize';
import { isPlayable, type CatalogModule, type CatalogPackage } from '../../content/catalog/catalog';
import type { Outline } from './progress';
import type { Path } from './standing';

export const outlineOf = memoizePerObject((modules: CatalogModule[]): Outline =>
  modules.map(({ id, videos, release }) => ({
    id,
    videoIds: videos.filter(isPlayable).map((video) => video.id),
    release,
  })),
);

export const playableIds = (modules: CatalogModule[]): number[] =>
  outlineOf(modules).flatMap(({ videoIds }) => videoIds);

export const pathOf = memoizePerObject(({ details, modules, order }: CatalogPackage): Path => {
  // A package without modules has no end that she could reach.
  const last = Math.max(1, modules.length);
  return {
    outline: outlineOf(modules),
    order,
    callsAfter: details.oneToOnePlan.map((afterModule) => Math.min(afterModule ?? last, last)),
  };
});
