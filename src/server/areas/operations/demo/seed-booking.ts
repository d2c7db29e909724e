import { addDays, dayOf } from '../../../../common/days';
import { mondayOf } from '../../../../common/weeks';
import { DAY } from '../../../platform/clock';
import type { Services } from '../../../platform/services';
import { readAvailability } from '../../coaching/booking/availability';
import { editSchedule } from '../../coaching/group-calls/plan';
import { readStored, writeStored } from '../../site/settings/store';

/** She has a call due, so whoever tries the sample academy can book one. */
export const booker = { index: 3, username: 'doris', role: 'Customer with a one-to-one call to book' };

const mornings = [2, 3, 5].map((weekday) => ({ weekday, from: '09:00', to: '12:00' }));
const afternoons = [1, 2, 3].map((weekday) => ({ weekday, from: '14:00', to: '18:00' }));

export async function seedBooking({ db, clock }: Services): Promise<void> {
  const now = clock();
  await editSchedule(db, async (trx) => {
    if ((await readStored(trx, { demoBooking: false })).demoBooking) return;
    const holiday = addDays(mondayOf(dayOf(now)), 28);
    const availability = {
      ...(await readAvailability(trx)),
      windows: [...mornings, ...afternoons].toSorted((a, b) => a.weekday - b.weekday),
      daysOff: [{ from: holiday, to: addDays(holiday, 4) }],
      bufferMinutes: 30,
      dailyMaximum: 4,
      meetingUrl: 'https://example.org/one-to-one',
    };
    await writeStored(trx, { availability, demoBooking: true });
    await trx
      .updateTable('one_to_one_calls')
      .set({
        confirmed_at: now - 3 * DAY,
        topic: 'Wie nehme ich das Gelernte mit in meinen Alltag, wenn der Kurs vorbei ist?',
      })
      .where('user_id', 'in', trx.selectFrom('users').select('id').where('username', '=', 'clara'))
      .where('held', '=', 0)
      .execute();
  });
}
