import { wallClockAt } from '../../../../common/days';
import { commonPlaceholders } from '../../../../common/mail-texts';
import type { Mailing } from '../../../../contracts/messaging/outbox';
import {
  cancelScheduledMailing,
  changeScheduledMailing,
  listScheduledMailings,
  scheduleMailing,
  sendScheduledMailing,
} from '../../../../contracts/messaging/scheduled';
import type { Db } from '../../../platform/db/schema';
import { found, invalid, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { isChosenPeople } from '../../messaging/chosen-people';
import { requireKnownPlaceholders } from '../../site/branding/wording';
import { dispatch, prepareScheduled } from './dispatch';
import { prepareMailing } from './prepare';
import { addScheduled, isChangeable, readCutoffs, readScheduled, sendingTime, writeTo } from './scheduled';

function unlessGone<T>(row: T | undefined): T {
  if (row === undefined) throw refuse('mailing-gone');
  return row;
}

export function scheduledMailingRoutes(services: Services): Route[] {
  const { db, clock } = services;
  const present = async (trx: Db, id: number) => found((await readScheduled(trx, clock(), id))[0]);
  const rowOf = async (id: number) =>
    unlessGone(await db.selectFrom('scheduled_mailings').selectAll().where('id', '=', id).executeTakeFirst());
  const changeable = async () => isChangeable(await readCutoffs(db, clock()));

  /** An audience may still be empty, but a list only gets shorter. */
  async function check({ to, subject, message }: Mailing): Promise<void> {
    requireKnownPlaceholders({ subject, message }, commonPlaceholders);
    const { recipients } = await prepareMailing(services, { to, subject, message });
    if (recipients.length === 0 && isChosenPeople(to)) throw invalid({ to: 'nobody' });
  }

  return [
    route(listScheduledMailings, () => readScheduled(db, clock())),

    route(scheduleMailing, async ({ input }) => {
      const sendAt = sendingTime(input, clock());
      await check(input);
      return db.transaction().execute(async (trx) => present(trx, await addScheduled(trx, input, sendAt)));
    }),

    route(changeScheduledMailing, async ({ params: { id }, input: { to, subject, message, date, time } }) => {
      const before = await rowOf(id);
      const shown = wallClockAt(before.send_at);
      const sendAt = sendingTime({ date: date ?? shown.date, time: time ?? shown.time }, clock());
      const text = { subject: subject ?? before.subject, message: message ?? before.message };
      if (to === undefined) requireKnownPlaceholders(text, commonPlaceholders);
      else await check({ ...text, to });
      const isStillChangeable = await changeable();
      return db.transaction().execute(async (trx) => {
        const changes = { subject, message, send_at: (date ?? time) ? sendAt : undefined, state: 'planned' as const };
        const update = trx.updateTable('scheduled_mailings').set(changes).where('id', '=', id).where(isStillChangeable);
        unlessGone(await update.returning('id').executeTakeFirst());
        if (to !== undefined) await writeTo(trx, id, to);
        return present(trx, id);
      });
    }),

    route(sendScheduledMailing, async ({ params: { id } }) => {
      // Asked first, so that a refusal leaves its time as it is.
      if (!(await prepareScheduled(services, await rowOf(id)))) throw invalid({ to: 'nobody' });
      const update = db.updateTable('scheduled_mailings').set({ state: 'sending', send_at: clock() });
      const sent = await dispatch(
        services,
        unlessGone(await update.where('id', '=', id).returningAll().executeTakeFirst()),
      );
      return unlessGone(sent);
    }),

    route(cancelScheduledMailing, async ({ params: { id } }) => {
      const removal = db
        .deleteFrom('scheduled_mailings')
        .where('id', '=', id)
        .where(await changeable());
      unlessGone(await removal.returning('id').executeTakeFirst());
    }),
  ];
}
