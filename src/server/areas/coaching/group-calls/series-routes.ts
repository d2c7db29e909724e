import {
  createSeries,
  deleteSeries,
  updateSeries,
  type SeriesDetails,
} from '../../../../contracts/coaching/call-series';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { parseWebAddress } from '../../../platform/web-address';
import { checkedAudience } from '../../content/catalog/audiences';
import { readCatalog } from '../../content/catalog/catalog';
import { editSchedule, readSeriesPlan } from './plan';
import { addSeries, changeSeries, presentSeries, removeSeries } from './series';

export function seriesRoutes({ db, clock }: Services): Route[] {
  async function checked<Details extends Partial<SeriesDetails>>(details: Details): Promise<Details> {
    const { link, audience } = details;
    const address = link ? parseWebAddress(link) : undefined;
    if (link && !address) throw invalid({ link: 'invalid-link' });
    return {
      ...details,
      ...(address && { link: address.href }),
      ...(audience && { audience: checkedAudience(await readCatalog(db), audience) }),
    };
  }

  return [
    route(createSeries, async ({ input }) => {
      const details = await checked(input);
      return editSchedule(db, async (trx) => presentSeries(await addSeries(trx, details, clock()), clock()));
    }),

    route(updateSeries, async ({ params: { id }, input }) => {
      const changes = await checked(input);
      return editSchedule(db, async (trx) => {
        await changeSeries(trx, id, changes, clock());
        return presentSeries(await readSeriesPlan(trx, id), clock());
      });
    }),

    route(deleteSeries, ({ params }) => editSchedule(db, (trx) => removeSeries(trx, params.id))),
  ];
}
