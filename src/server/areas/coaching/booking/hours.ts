import { limits } from '../../../../common/limits';
import type { Availability, saveAvailability } from '../../../../contracts/coaching/booking';
import type { Input } from '../../../../contracts/contract';
import type { Db } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { parseWebAddress } from '../../../platform/web-address';
import { writeStored } from '../../site/settings/store';
import { editSchedule } from '../group-calls/plan';
import { readAvailability, readBookingTerms } from './availability';
import { tellOfNewLink } from './mails';

const minuteOfDay = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

function requireRoom({ windows, minutes }: Availability): void {
  const index = windows.findIndex(({ from, to }) => minuteOfDay(to) - minuteOfDay(from) < minutes);
  if (index >= 0) throw invalid({ [`windows.${index}.to`]: 'window-too-short' });
}

function checkedLink(typed: string): string {
  const address = typed && parseWebAddress(typed)?.href;
  if (address === undefined || address.length > limits.linkLength) throw invalid({ meetingUrl: 'invalid-link' });
  return address;
}

/** The entries in their calendars hold the old link. */
async function confirmAgain(trx: Db, services: Services): Promise<void> {
  const calls = await trx
    .updateTable('one_to_one_calls')
    .set((eb) => ({ sequence: eb('sequence', '+', 1) }))
    .where('starts_at', '>', services.clock())
    .where('confirmed_at', 'is not', null)
    .where('held', '=', 0)
    .returningAll()
    .execute();
  await tellOfNewLink(trx, services, calls);
}

export const saveHours = (services: Services, input: Input<typeof saveAvailability>): Promise<Availability> =>
  editSchedule(services.db, async (trx) => {
    const availability = { ...(await readAvailability(trx)), ...input };
    requireRoom(availability);
    availability.meetingUrl = checkedLink(availability.meetingUrl);
    const before = await readBookingTerms(trx);
    await writeStored(trx, { availability });
    const { meetingUrl } = await readBookingTerms(trx);
    if (meetingUrl && meetingUrl !== before.meetingUrl) await confirmAgain(trx, services);
    return availability;
  });
