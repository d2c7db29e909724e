import { limits } from '../../../../common/limits';
import type { Availability, saveAvailability } from '../../../../contracts/coaching/booking';
import type { Input } from '../../../../contracts/contract';
import { invalid } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { parseWebAddress } from '../../../platform/web-address';
import { writeStored } from '../../site/settings/store';
import { editSchedule } from '../group-calls/plan';
import { readAvailability, readBookingTerms } from './availability';
import { confirmAgainIfNewLink } from './new-link';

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

export const saveHours = (services: Services, input: Input<typeof saveAvailability>): Promise<Availability> =>
  editSchedule(services.db, async (trx) => {
    const availability = { ...(await readAvailability(trx)), ...input };
    requireRoom(availability);
    availability.meetingUrl = checkedLink(availability.meetingUrl);
    const { meetingUrl: formerLink } = await readBookingTerms(trx);
    await writeStored(trx, { availability });
    await confirmAgainIfNewLink(trx, services, formerLink);
    return availability;
  });
