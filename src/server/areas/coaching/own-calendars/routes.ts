import { MOST_CALENDARS } from '../../../../common/calendar-problems';
import {
  addOwnCalendar,
  listOwnCalendars,
  removeOwnCalendar,
  rereadOwnCalendars,
} from '../../../../contracts/coaching/own-calendars';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { parseWebAddress } from '../../../platform/web-address';
import { editSettings } from '../../site/settings/store';
import { readCalendar, rereadAllCalendars } from './refresh';
import { readOwnCalendars } from './states';

export function ownCalendarRoutes(services: Services): Route[] {
  const { db, clock, config } = services;

  function addressFrom(pasted: string): string {
    const address = pasted.replace(/^webcals?:/i, 'https:');
    // The server fetches this address, so it guesses none from a text that merely has a dot in it.
    const url = /^https?:\/\//i.test(address) ? parseWebAddress(address) : undefined;
    if (!url) throw invalid({ address: 'not-a-calendar-address' });
    if (url.protocol === 'http:' && !config.allowsPrivateAddresses) throw invalid({ address: 'needs-https' });
    return url.href;
  }

  return [
    route(listOwnCalendars, () => readOwnCalendars(db, clock())),

    // The same address twice is one calendar.
    route(addOwnCalendar, async ({ input }) => {
      const address = addressFrom(input.address);
      const columns = await readCalendar(services, address);
      return editSettings(db, async (trx) => {
        const others = await trx.selectFrom('own_calendars').select('id').where('address', '!=', address).execute();
        if (others.length >= MOST_CALENDARS) throw invalid({ address: 'too-many-calendars' });
        return trx
          .insertInto('own_calendars')
          .values({ address, ...columns })
          .onConflict((conflict) => conflict.column('address').doUpdateSet(columns))
          .returning('id')
          .executeTakeFirstOrThrow();
      });
    }),

    route(rereadOwnCalendars, async () => {
      await rereadAllCalendars(services);
      return readOwnCalendars(db, clock());
    }),

    route(removeOwnCalendar, async ({ params }) => {
      found(await db.deleteFrom('own_calendars').where('id', '=', params.id).returning('id').executeTakeFirst());
    }),
  ];
}
