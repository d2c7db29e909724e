import { DAY } from '../../platform/clock';
import type { Db, PasswordLinkPurpose, Row } from '../../platform/db/schema';
import { errorText } from '../../platform/errors';
import { enqueue, retryNow } from '../../platform/jobs/queue';
import type { JobHandlers } from '../../platform/jobs/worker';
import type { MailBody } from '../../platform/mail/layout';
import { renderEml, sendOverSmtp } from '../../platform/mail/transport';
import type { Services } from '../../platform/services';
import { mailRoute } from './mail-server';

declare module '../../platform/jobs/queue' {
  interface JobPayloads {
    'send-mail': { mailId: number };
  }
}

const KEEP_FINISHED_MAILS = 90 * DAY;

export interface OutgoingMail {
  /** Whom it is to or about. */
  userId: number;
  to: string;
  replyTo?: string;
  subject: string;
  body: MailBody;
  /** The button leads to a link of this kind. It is made on sending, so no token waits in the queue. */
  passwordLink?: PasswordLinkPurpose;
}

/** Gives no link when the mail is out of date: the address is no longer hers, or she no longer needs an invitation. */
export type IssuePasswordLink = (to: Row<'mails'>, purpose: PasswordLinkPurpose) => Promise<string | undefined>;

export async function queueMail(trx: Db, mail: OutgoingMail, now: number): Promise<void> {
  const { id } = await trx
    .insertInto('mails')
    .values({
      user_id: mail.userId,
      recipient: mail.to,
      reply_to: mail.replyTo,
      subject: mail.subject,
      body: JSON.stringify(mail.body),
      password_link: mail.passwordLink,
      status: 'queued',
      created_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(trx, 'send-mail', { mailId: id }, now);
}

/** Gives what never reached anybody another go. A reset that was asked for long ago would only alarm. */
export async function requeueUndelivered(db: Db, now: number): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const mails = await trx
      .updateTable('mails')
      .set({ status: 'queued', last_error: null, finished_at: null })
      .where('status', 'in', ['written', 'failed'])
      .where((eb) => eb.or([eb('password_link', 'is', null), eb('password_link', '!=', 'reset')]))
      .returning('id')
      .execute();
    for (const { id } of mails) await enqueue(trx, 'send-mail', { mailId: id }, now);
    await retryNow(trx, 'send-mail', now);
  });
}

async function deliver(services: Services, row: Row<'mails'>, body: MailBody): Promise<'sent' | 'written'> {
  const { server, from } = await mailRoute(services);
  const mail = { from, to: row.recipient, replyTo: row.reply_to ?? undefined, subject: row.subject, body };
  if (server) {
    await sendOverSmtp(server, mail);
    return 'sent';
  }
  const written = new Date(row.created_at).toISOString().replace(/\D/g, '').slice(0, 14);
  await services.storage.write(`mail/${written}-${String(row.id).padStart(6, '0')}.eml`, await renderEml(mail));
  return 'written';
}

export function sendMailJob(services: Services, issuePasswordLink: IssuePasswordLink): JobHandlers['send-mail'] {
  const { db, clock } = services;
  return async ({ mailId }, { isLast }) => {
    const row = await db.selectFrom('mails').selectAll().where('id', '=', mailId).executeTakeFirst();
    if (row?.status !== 'queued') return;
    const update = db.updateTable('mails').where('id', '=', mailId);

    const body = JSON.parse(row.body) as MailBody;
    if (row.password_link && body.button) {
      const url = await issuePasswordLink(row, row.password_link);
      if (!url) {
        await update.set({ status: 'dropped', finished_at: clock() }).execute();
        return;
      }
      body.button.url = url;
    }

    try {
      const status = await deliver(services, row, body);
      await update.set({ status, last_error: null, finished_at: clock() }).execute();
    } catch (error) {
      const status = row.password_link === 'reset' ? 'dropped' : 'failed';
      const givenUp = isLast ? ({ status, finished_at: clock() } as const) : {};
      await update.set({ last_error: errorText(error), ...givenUp }).execute();
      throw error;
    }
  };
}

export async function sweepMails({ db, clock }: Services): Promise<void> {
  await db
    .deleteFrom('mails')
    .where('finished_at', '<', clock() - KEEP_FINISHED_MAILS)
    .execute();
}
