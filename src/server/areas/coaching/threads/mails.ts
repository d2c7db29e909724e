import { routes } from '../../../../common/paths';
import { pathToOwnThread } from '../../../../common/threads';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { enqueue } from '../../../platform/jobs/queue';
import type { Lane } from '../../../platform/jobs/worker';
import type { Services } from '../../../platform/services';
import { editAccounts, userById } from '../../accounts/accounts';
import type { MailChecks } from '../../messaging/claims';
import { mailWriter } from '../../messaging/compose';
import { queueMail, queueMails } from '../../messaging/outbox';
import { readCoachName } from '../../site/branding/coach';
import { waitingThreads } from './inbox';
import { unreadReplies } from './reading';

// These mails name no lesson or question and quote nothing, since any of that may tell of her health.

declare module '../../../platform/jobs/queue' {
  interface JobPayloads {
    'mail-waiting-thread': { threadId: number };
  }
}

declare module '../../messaging/claims' {
  interface MailClaims {
    /** Something that this customer shares waits for the coach. */
    'thread-waiting': object;
    /** She has a reply that she has not seen. */
    'thread-reply': object;
  }
}

/** Time to finish the exercise, or to take a share back before anybody hears of it. */
const COACH_IS_MAILED_AFTER = 10 * MINUTE;
/** For this long, one mail stands for all that follows it, unless its reader has dealt with everything. */
const MAIL_LASTS = { coach: DAY, customer: 12 * HOUR };

export const mailCoachSoon = (trx: Db, threadId: number, now: number) =>
  enqueue(trx, 'mail-waiting-thread', { threadId }, now + COACH_IS_MAILED_AFTER);

async function mailCoach(trx: Db, threadId: number, baseUrl: string, now: number): Promise<void> {
  const thread = await waitingThreads(trx).select('user_id').where('id', '=', threadId).executeTakeFirst();
  if (!thread) return;
  const hers = waitingThreads(trx).select('id').where('user_id', '=', thread.user_id);
  if (await hers.where('mailed_at', '>', now - MAIL_LASTS.coach).executeTakeFirst()) return;
  await trx.updateTable('threads').set({ mailed_at: now }).where('id', 'in', hers).execute();
  const mails = (await mailWriter(trx)).toCoach(await userById(trx, thread.user_id), 'threadWaiting', {
    heading: 'Neues aus dem Workbook',
    claim: { kind: 'thread-waiting' },
    button: { label: 'In der Academy lesen', url: baseUrl + routes.inbox },
    footnote: 'Was geteilt wurde, steht nur in der Academy. Bitte antworte auch dort, nicht per E-Mail.',
  });
  await queueMails(trx, mails, now);
}

export const threadMailLane = ({ db, clock, config }: Services): Lane => ({
  handlers: {
    // Under the accounts' lock, so that two instances never both mail.
    'mail-waiting-thread': ({ threadId }) =>
      editAccounts(db, (trx) => mailCoach(trx, threadId, config.baseUrl, clock())),
  },
});

/** Call it before the reply is stored. Returns how many mails it has queued. */
export async function mailCustomer(
  trx: Db,
  thread: { id: number; user_id: number },
  baseUrl: string,
  now: number,
): Promise<number> {
  const recent = unreadReplies(trx, thread.user_id).where('message.created_at', '>', now - MAIL_LASTS.customer);
  if (await recent.select('message.id').executeTakeFirst()) return 0;
  const coach = await readCoachName(trx);
  const mail = (await mailWriter(trx)).toCustomer(await userById(trx, thread.user_id), 'threadReply', {
    values: { coach },
    claim: { kind: 'thread-reply' },
    button: { label: 'Antwort lesen', url: baseUrl + pathToOwnThread(thread.id) },
    footnote:
      'Damit euer Gespräch vertraulich bleibt, steht es nur in der Academy. Dort kannst du auch zurückschreiben.',
  });
  return queueMail(trx, mail, now);
}

export const threadMailChecks = ({ db }: Services): MailChecks => ({
  'thread-waiting': async (_, { mail }) =>
    Boolean(await waitingThreads(db).select('id').where('user_id', '=', mail.user_id).executeTakeFirst()),
  'thread-reply': async (_, { user }) =>
    Boolean(user && (await unreadReplies(db, user.id).select('message.id').executeTakeFirst())),
});
