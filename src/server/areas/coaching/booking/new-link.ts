import type { Db } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { queueMails } from '../../messaging/outbox';
import { settingsSaved } from '../../site/settings/settings';
import { readAvailability, readBookingTerms } from './availability';
import { bookingMailer } from './mails';

/** The booked customers' mails and calendars hold the former link. */
export async function confirmAgainIfNewLink(trx: Db, services: Services, formerLink: string): Promise<void> {
  const { meetingUrl } = await readBookingTerms(trx);
  if (!meetingUrl || meetingUrl === formerLink) return;
  const now = services.clock();
  const calls = await trx
    .updateTable('one_to_one_calls')
    .set((eb) => ({ sequence: eb('sequence', '+', 1) }))
    .where('starts_at', '>', now)
    .where('confirmed_at', 'is not', null)
    .where('held', '=', 0)
    .returningAll()
    .execute();
  const compose = await bookingMailer(trx, services);
  for (const call of calls) await queueMails(trx, (await compose(call, { event: 'booked' })).toCustomer, now);
}

/** Without a link of their own, one-to-one calls have the weekly call's, which is a setting. */
export const followWeeklyLink = (services: Services): void =>
  settingsSaved.listen(services.db, 'booking', async (trx, { before }) =>
    confirmAgainIfNewLink(trx, services, (await readAvailability(trx)).meetingUrl || before.meetingUrl),
  );
