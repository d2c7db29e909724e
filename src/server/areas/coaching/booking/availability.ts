import type { Availability } from '../../../../contracts/coaching/booking';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db, Row } from '../../../platform/db/schema';
import { readSettings } from '../../site/settings/settings';
import { readStored } from '../../site/settings/store';

const AT_FIRST: Availability = {
  minutes: 60,
  windows: [],
  daysOff: [],
  bufferMinutes: 0,
  noticeHours: 24,
  weeksAhead: 6,
  dailyMaximum: 0,
  changeHours: 24,
  meetingUrl: '',
};

export const readAvailability = async (db: Db): Promise<Availability> =>
  (await readStored(db, { availability: AT_FIRST })).availability;

export const hasHours = ({ windows }: Availability): boolean => windows.length > 0;

/** What is the same for all booked calls. */
export interface BookingTerms {
  isOn: boolean;
  changeHours: number;
  meetingUrl: string;
}

export const readBookingTerms = cachedByRevision('settings', async (db): Promise<BookingTerms> => {
  const availability = await readAvailability(db);
  return {
    isOn: hasHours(availability),
    changeHours: availability.changeHours,
    meetingUrl: availability.meetingUrl || (await readSettings(db)).meetingUrl,
  };
});

/** A call that was booked elsewhere has its link there. */
export const meetingUrlOf = (call: Pick<Row<'one_to_one_calls'>, 'confirmed_at'>, terms: BookingTerms): string =>
  call.confirmed_at === null ? '' : terms.meetingUrl;
