import { groupBy } from '../../../../common/group-by';
import type { Today } from '../../../../contracts/office/needs';
import type { Catalog } from '../../content/catalog/catalog';
import type { CustomerSummary } from '../../learning/progress/summaries';

/**
 * Where a programme's customers stand. One who has watched nothing yet stands at no module. With several programmes
 * only a completion tells, since a position may be in another.
 */
export function countByModule(catalog: Catalog, summaries: CustomerSummary[], programmeId: number): Today['standing'] {
  const isOnly = catalog.programmes.length === 1;
  const started = summaries.filter(({ hasStarted, percentage }) => (isOnly ? hasStarted : percentage.percent > 0));
  const byModule = groupBy(started, ({ standsAt }) => standsAt);
  return {
    modules: catalog.modules
      .filter((module) => module.programmeId === programmeId)
      .map(({ id, name }, index) => ({
        number: index + 1,
        name,
        customers: byModule.get(id)?.length ?? 0,
      })),
    finished: byModule.get(undefined)?.length ?? 0,
    notStarted: summaries.length - started.length,
  };
}
