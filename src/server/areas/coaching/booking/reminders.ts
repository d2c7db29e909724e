import { DAY, HOUR } from '../../../platform/clock';
import type { Row } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { queueInBatches } from '../../messaging/outbox';
import { bookingMailer } from './mails';

/** The first of these is taken that leaves a while since the confirmation. */
const NOTICES = [DAY, 2 * HOUR];
const AFTER_CONFIRMATION = 6 * HOUR;

function isDue({ starts_at, confirmed_at }: Row<'one_to_one_calls'>, now: number): boolean {
  const notice = NOTICES.find((each) => starts_at - each >= (confirmed_at ?? Infinity) + AFTER_CONFIRMATION);
  return notice !== undefined && now >= starts_at - notice;
}

/** Any instance may run this at any time, because the outbox takes only one mail per customer and occasion. */
export async function queueBookingReminders(services: Services): Promise<void> {
  const { db, clock } = services;
  const now = clock();
  const soon = await db
    .selectFrom('one_to_one_calls')
    .selectAll()
    .where((eb) => eb.between('starts_at', now + 1, now + DAY))
    .where('held', '=', 0)
    .execute();
  const due = soon.filter((call) => isDue(call, now));
  if (due.length === 0) return;
  const compose = await bookingMailer(db, services);
  for (const call of due) {
    const { toCustomer, toCoach } = await compose(call, { event: 'reminder' });
    const mails = [...toCustomer, ...toCoach].map((mail) => ({
      ...mail,
      occasion: `booking:${call.id}:${call.starts_at}:${mail.toCoach ? 'coach' : 'customer'}`,
      bulk: 'reminder' as const,
    }));
    await queueInBatches(services, mails);
  }
}
