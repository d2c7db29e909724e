import type { SentMailing } from '../../../../contracts/messaging/outbox';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { prepareMailing } from './prepare';
import { readCutoffs, readTo, type ScheduledRow } from './scheduled';

/** Undefined if it would reach nobody, which includes that all it names has been deleted. */
export async function prepareScheduled(services: Services, row: ScheduledRow) {
  const mailing = { subject: row.subject, message: row.message, to: await readTo(services.db, row) };
  const prepared = await prepareMailing(services, mailing).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return prepared?.recipients.length ? prepared : undefined;
}

/** Takes a row in the state `sending`, which nobody changes. Any instance may do this, also at the same time. */
export async function dispatch(services: Services, row: ScheduledRow): Promise<SentMailing | undefined> {
  const { db } = services;
  const sent = await (await prepareScheduled(services, row))?.queue(row.occasion);
  if (sent) await db.deleteFrom('scheduled_mailings').where('id', '=', row.id).execute();
  else await db.updateTable('scheduled_mailings').set({ state: 'nobody' }).where('id', '=', row.id).execute();
  return sent;
}

/** Also finishes those whose sending a crash has broken off. */
export async function sendDueMailings(services: Services): Promise<void> {
  const { db, clock } = services;
  const now = clock();
  const { missedUntil } = await readCutoffs(db, now);
  const due = db
    .selectFrom('scheduled_mailings')
    .select('id')
    .where('state', '!=', 'nobody')
    .where((eb) => eb.between('send_at', missedUntil + 1, now));
  for (const { id } of await due.orderBy('send_at').orderBy('id').execute()) {
    // The coach may have moved, changed or discarded it since it was found.
    const row = await db
      .updateTable('scheduled_mailings')
      .set({ state: 'sending' })
      .where('id', '=', id)
      .where('send_at', '<=', now)
      .returningAll()
      .executeTakeFirst();
    if (row) await dispatch(services, row);
  }
}
