import {
  discardMail,
  discardMailing,
  getMail,
  listMails,
  resendMail,
  resumeMails,
  retryMail,
  type MailBody,
} from '../../../contracts/messaging/outbox';
import { found, refuse } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { readQueue } from './forecast';
import { listOne, readOutbox } from './listing';
import { receiptFor } from './mail-server';
import { updateInBatches } from './outbox';
import { requeueMail } from './requeue';
import { liftPause } from './server-record';
import { claimOf } from './claims';

export function outboxRoutes(services: Services): Route[] {
  const { db, clock } = services;
  const mailById = async (id: number) =>
    found(await db.selectFrom('mails').selectAll().where('id', '=', id).executeTakeFirst());

  /** A warning that her login has changed is also a check on whoever could discard it. */
  async function discardable(id: number) {
    const mail = await mailById(id);
    if (mail.status === 'queued' && claimOf(mail)?.kind === 'address-changed') throw refuse('warning-must-go');
    return mail;
  }

  return [
    route(listMails, async () => ({ ...(await readOutbox(services)), queue: await readQueue(services) })),

    route(getMail, async ({ params }) => {
      const { id, body, to_coach } = await mailById(params.id);
      return {
        ...found(await listOne(db, id)),
        body: JSON.parse(body) as MailBody,
        toCoach: to_coach === 1 || undefined,
      };
    }),

    route(resendMail, async ({ params }) => {
      const queued = await requeueMail(services, await mailById(params.id));
      return { mail: await receiptFor(services, queued) };
    }),

    route(retryMail, async ({ params }) => {
      await requeueMail(services, await mailById(params.id));
    }),

    route(resumeMails, () => liftPause(services)),

    route(discardMail, async ({ params }) => {
      await db
        .updateTable('mails')
        .set({ status: 'dropped', finished_at: clock() })
        .where('id', '=', (await discardable(params.id)).id)
        .where('status', 'in', ['queued', 'failed', 'written'])
        .execute();
    }),

    route(discardMailing, async ({ params }) => {
      const { id, bulk_kind, occasion } = await discardable(params.id);
      const same = bulk_kind === 'mailing' && occasion ? { occasion } : { id };
      const dropped = { status: 'dropped', finished_at: clock() } as const;
      await updateInBatches(db, (eb) => eb.and({ status: 'queued', ...same }), dropped);
    }),
  ];
}
