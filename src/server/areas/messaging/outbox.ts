import { setImmediate } from 'node:timers/promises';
import type { Expression, ExpressionBuilder, SqlBool, Updateable } from 'kysely';
import type { MailBody } from '../../../contracts/messaging/outbox';
import { DAY } from '../../platform/clock';
import { batchesOf, deleteInBatches } from '../../platform/db/batches';
import { flag } from '../../platform/db/columns';
import type { Db, Row, Tables } from '../../platform/db/schema';
import type { MailLinkPurpose } from '../../platform/db/security-tables';
import type { Services } from '../../platform/services';
import { removeLater } from '../../platform/storage/removal';
import type { MailClaim } from './claims';

/** Waiting mails go in this order, and the oldest first within each. The numbers are stored. */
export const PRIORITY = {
  /** Also a link to log in. */
  reset: 0,
  coach: 1,
  personal: 2,
  /** News of purchases for the coach. On a busy day it must not hold up the buyers' invitations. */
  notice: 3,
  /** To many, and of no use after a certain time. */
  timely: 4,
  bulk: 5,
} as const;

/** A mail can hold 10,000 characters, so fewer of them than of other rows fit into a short transaction. */
export const MAILS_PER_BATCH = 200;

const KEEP_FINISHED_MAILS = 90 * DAY;

export interface OutgoingMail {
  /** The user whom the mail is to or about. */
  userId: number | undefined;
  /** The buyer without an account whom the mail is about, so that erasing her finds it. */
  buyerKey?: string;
  toCoach?: boolean;
  /** A mail to the coach that assistants may get too. */
  isSupport?: boolean;
  /** The address of this moment. The mail goes to the one that she or the coach has when it is sent. */
  to: string;
  replyTo?: string;
  subject: string;
  body: MailBody;
  /**
   * The mail's button leads to a link of this kind, which sets a password, logs in or confirms a sign-up. The link is
   * made on sending, so that no token is stored in the queue.
   */
  passwordLink?: MailLinkPurpose;
  /**
   * A key for the reason of the mail. A user gets one mail per occasion, however often and by however many processes it
   * is queued.
   */
  occasion?: string;
  bulk?: Row<'mails'>['bulk_kind'];
  /** Without one, it follows from the other fields. */
  priority?: keyof typeof PRIORITY;
  /** What must still be true when the mail is sent. */
  claim?: MailClaim;
}

function usualPriority({ passwordLink, toCoach, bulk }: OutgoingMail): keyof typeof PRIORITY {
  if (passwordLink === 'reset' || passwordLink === 'login') return 'reset';
  if (bulk) return bulk === 'reminder' ? 'timely' : 'bulk';
  return toCoach ? 'coach' : 'personal';
}

/** Records the mails' occasions, and leaves out each mail whose occasion was already recorded for its user. */
async function claimOccasions(trx: Db, mails: OutgoingMail[], now: number): Promise<OutgoingMail[]> {
  const rows = mails.flatMap(({ userId, occasion }) =>
    occasion && userId ? { user_id: userId, occasion, created_at: now } : [],
  );
  if (rows.length === 0) return mails;
  const claimed = await trx
    .insertInto('mail_occasions')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .execute();
  const keys = new Set(claimed.map((row) => `${row.user_id} ${row.occasion}`));
  return mails.filter(({ userId, occasion }) => !occasion || keys.has(`${userId} ${occasion}`));
}

/** Returns how many were queued, which leaves out those whose occasion had its mail already. */
export async function queueMails(trx: Db, mails: OutgoingMail[], now: number): Promise<number> {
  let queued = 0;
  for (const batch of batchesOf(mails)) {
    const rows = (await claimOccasions(trx, batch, now)).map((mail) => ({
      user_id: mail.userId ?? null,
      buyer_key: mail.buyerKey ?? null,
      to_coach: flag(mail.toCoach ?? false),
      is_support: flag(mail.isSupport ?? false),
      recipient: mail.to,
      reply_to: mail.replyTo ?? null,
      subject: mail.subject,
      body: JSON.stringify(mail.body),
      password_link: mail.passwordLink ?? null,
      occasion: mail.occasion ?? null,
      bulk_kind: mail.bulk ?? null,
      priority: PRIORITY[mail.priority ?? usualPriority(mail)],
      claim: mail.claim ? JSON.stringify(mail.claim) : null,
      status: 'queued' as const,
      created_at: now,
    }));
    if (rows.length > 0) await trx.insertInto('mails').values(rows).execute();
    queued += rows.length;
  }
  return queued;
}

export const queueMail = (trx: Db, mail: OutgoingMail, now: number) => queueMails(trx, [mail], now);

/**
 * Queues many mails in several transactions, so that other requests are answered in between. Give each mail an
 * occasion, so that an interrupted run can be repeated.
 */
export async function queueInBatches({ db, clock }: Services, mails: OutgoingMail[]): Promise<number> {
  let queued = 0;
  for (const batch of batchesOf(mails, MAILS_PER_BATCH)) {
    queued += await db.transaction().execute((trx) => queueMails(trx, batch, clock()));
    await setImmediate();
  }
  return queued;
}

export type MailFilter = (eb: ExpressionBuilder<Tables, 'mails'>) => Expression<SqlBool>;

/**
 * Changes the matching mails a few at a time. Each must still match when its turn comes. The newest come first, so that
 * no mail is queued again ahead of one that replaces it.
 */
export async function updateInBatches(db: Db, which: MailFilter, changes: Updateable<Tables['mails']>): Promise<void> {
  const matching = await db.selectFrom('mails').select('id').where(which).orderBy('id', 'desc').execute();
  for (const batch of batchesOf(matching, MAILS_PER_BATCH)) {
    const ids = batch.map(({ id }) => id);
    await db.updateTable('mails').set(changes).where('id', 'in', ids).where(which).execute();
    await setImmediate();
  }
}

/** Deletes the matching mails, and the files that some of them were written to. */
export async function deleteMails(trx: Db, which: MailFilter, now: number): Promise<void> {
  const deleted = await trx.deleteFrom('mails').where(which).returning('file_key').execute();
  for (const { file_key } of deleted) if (file_key) await removeLater(trx, file_key, now);
}

/** Deletes old finished mails and old occasions. Occasions that match the SQL pattern `lastingOccasions` are kept. */
export async function sweepMails({ db, clock }: Services, lastingOccasions: string): Promise<void> {
  const before = clock() - KEEP_FINISHED_MAILS;
  const old = db.selectFrom('mails').select('id').where('finished_at', '<', before).limit(MAILS_PER_BATCH);
  while (await old.executeTakeFirst()) {
    await db.transaction().execute((trx) => deleteMails(trx, (eb) => eb('id', 'in', old), clock()));
    await setImmediate();
  }
  await deleteInBatches(db, 'mail_occasions', ['user_id', 'occasion'], (eb) =>
    eb.and([eb('created_at', '<', before), eb('occasion', 'not like', lastingOccasions)]),
  );
}
