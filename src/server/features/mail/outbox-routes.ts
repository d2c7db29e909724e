import { discardMail, getMail, listMails, retryMail, type ListedMail, type MailBody } from '../../../contracts/outbox';
import { isoTime } from '../../platform/clock';
import type { Db, Row } from '../../platform/db/schema';
import { found } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { isTroubled } from './mail-server';
import { requeueMail } from './outbox';

const MOST_LISTED = 200;

const newestFirst = (db: Db) =>
  db
    .selectFrom('mails')
    .select(['id', 'recipient', 'subject', 'status', 'created_at', 'problem', 'last_error'])
    .orderBy('id', 'desc');

async function listed(query: ReturnType<typeof newestFirst>): Promise<ListedMail[]> {
  return (await query.execute()).map((row) => ({
    id: row.id,
    to: row.recipient,
    subject: row.subject,
    status: row.status,
    createdAt: isoTime(row.created_at),
    problem: row.problem ?? undefined,
    detail: row.last_error ?? undefined,
  }));
}

export const latestMailsTo = (db: Db, user: Row<'users'>, count: number): Promise<ListedMail[]> =>
  listed(newestFirst(db).where('user_id', '=', user.id).where('recipient', '=', user.email).limit(count));

export function outboxRoutes({ db, clock }: Services): Route[] {
  const mailById = async (id: number) =>
    found(await db.selectFrom('mails').selectAll().where('id', '=', id).executeTakeFirst());

  return [
    route(listMails, async () => ({
      troubled: await listed(newestFirst(db).where(isTroubled).limit(MOST_LISTED)),
      others: await listed(
        newestFirst(db)
          .where((eb) => eb.not(isTroubled(eb)))
          .limit(MOST_LISTED),
      ),
    })),

    route(getMail, async ({ params }) => {
      const { recipient, subject, body } = await mailById(params.id);
      return { to: recipient, subject, body: JSON.parse(body) as MailBody };
    }),

    route(retryMail, async ({ params }) => requeueMail(db, await mailById(params.id), clock())),

    route(discardMail, async ({ params }) => {
      await db
        .updateTable('mails')
        .set({ status: 'dropped', finished_at: clock() })
        .where('id', '=', (await mailById(params.id)).id)
        .where('status', 'in', ['queued', 'failed', 'written'])
        .execute();
    }),
  ];
}
