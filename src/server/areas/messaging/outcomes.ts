import type { Updateable } from 'kysely';
import { HOUR, SECOND } from '../../platform/clock';
import type { Db, Row, Tables } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import type { DueMail } from './claims';
import { saysTooMany, type SendingFailure } from './failures';
import { noteAttempt } from './mail-server';
import { clearRefusal, markRefused, readRefusal } from './refused-addresses';
import { changeRecord, noteAccepted, outlastsHourlyLimit, pauseQueue, readRecordOf } from './server-record';
import type { SmtpFailure, SmtpServer } from './transport';

const FIRST_DELAY = 30 * SECOND;
export const LONGEST_DELAY = HOUR;
/** With the delays doubling up to an hour, that is about three days. */
const MOST_ATTEMPTS = 80;
/** Each of these may have put a copy into her mailbox. */
const MOST_UNCONFIRMED = 3;
/** So many different addresses are not all wrong. The server is refusing us, in words that we do not know. */
const MOST_REFUSALS_IN_A_ROW = 10;

type Changes = Updateable<Tables['mails']>;

export const finished = (status: Row<'mails'>['status'], now: number): Changes => ({
  status,
  problem: null,
  last_error: null,
  finished_at: now,
});

/** A mail that the coach has discarded during its attempt stays discarded. */
async function changeUnsent(db: Db, { id }: Row<'mails'>, changes: Changes): Promise<void> {
  await db.updateTable('mails').set(changes).where('id', '=', id).where('status', '!=', 'dropped').execute();
}

/** Lets the other mails pass, and tries this one again later. */
export function putOff({ db, clock }: Services, mail: Row<'mails'>, { problem, detail }: SendingFailure) {
  const now = clock();
  const due_at = now + Math.min(FIRST_DELAY * 2 ** (mail.attempts - 1), LONGEST_DELAY);
  const next: Changes =
    mail.attempts < MOST_ATTEMPTS ? { status: 'queued', finished_at: null, due_at } : finished('failed', now);
  return changeUnsent(db, mail, { ...next, problem, last_error: detail });
}

const addresseeOf = ({ mail, user }: DueMail) => (!mail.to_coach && user?.email === mail.recipient ? user : undefined);

export async function noteSent(services: Services, server: SmtpServer, due: DueMail): Promise<void> {
  const now = services.clock();
  const addressee = addresseeOf(due);
  await services.db.transaction().execute(async (trx) => {
    await trx.updateTable('mails').set(finished('sent', now)).where('id', '=', due.mail.id).execute();
    await noteAccepted(trx, await readRecordOf(trx, server), now);
    if (addressee) await clearRefusal(trx, addressee.id);
  });
  await noteAttempt(services, server, 'working');
}

async function noteRefused(services: Services, server: SmtpServer, due: DueMail, failure: SendingFailure) {
  const { db, clock } = services;
  const { problem, detail } = failure;
  const addressee = problem === 'refused' ? addresseeOf(due) : undefined;
  const wasKnown = addressee && (await readRefusal(db, addressee));
  await changeUnsent(db, due.mail, { ...finished('failed', clock()), problem, last_error: detail });
  if (addressee) await markRefused(db, addressee, detail, clock());
  // Anybody can type wrong addresses into a sign-up form, which must not stop the queue.
  if (wasKnown || due.mail.password_link === 'signup') return;

  const record = await readRecordOf(db, server);
  await changeRecord(db, record, { refusals: record.refusals + 1 });
  if (record.refusals + 1 >= MOST_REFUSALS_IN_A_ROW) {
    await pauseQueue(services, record, 'refused', detail);
    await noteAttempt(services, server, 'failing');
  } else if (record.problem && record.problem !== 'too-many') {
    // To refuse one mail, the server had to be reachable and to accept the login.
    await changeRecord(db, record, { problem: null, detail: null });
    await noteAttempt(services, server, 'working');
  }
}

/** Decides whether a failure ends this mail, delays it, or holds up the whole queue. */
export async function noteFailure(services: Services, server: SmtpServer, due: DueMail, failure: SmtpFailure) {
  const { db, clock } = services;
  const { mail } = due;
  const { problem, detail, isUnconfirmed } = failure;
  if (problem === 'refused' || problem === 'content') return noteRefused(services, server, due, failure);

  const record = await readRecordOf(db, server);
  // Such an answer may mean the server or only this mail. It means the mail when others have gone since its last try.
  const mayBeThisMail = problem === 'too-many' || problem === 'sender';
  if (problem === 'deferred' || (mayBeThisMail && mail.attempts > 1 && !record.problem))
    return putOff(services, mail, { problem: 'deferred', detail });

  await pauseQueue(services, record, problem, detail);
  if (problem !== 'too-many') await noteAttempt(services, server, 'failing');
  // Losing a reminder is better than sending it twice.
  if (isUnconfirmed && (mail.bulk_kind === 'reminder' || mail.attempts >= MOST_UNCONFIRMED))
    return changeUnsent(db, mail, finished('unconfirmed', clock()));
  // Unless this is plainly the provider's limit, the next try is made with another mail, so that none blocks the rest.
  const isPlainLimit = problem === 'too-many' && saysTooMany(detail) && !outlastsHourlyLimit(record, clock());
  if (isUnconfirmed || (mayBeThisMail && !isPlainLimit)) return putOff(services, mail, failure);
  return changeUnsent(db, mail, { status: 'queued', finished_at: null, due_at: 0, attempts: mail.attempts - 1 });
}
