import type { Services } from '../../../platform/services';

/** Reads her calendars anew. Call it before a booking, outside any transaction. */
export async function refreshBusyTimes({ db }: Services): Promise<void> {
  await db.selectFrom('own_calendars').selectAll().execute();
}
