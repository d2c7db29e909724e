import { SIGNUP_LIFETIME_DAYS } from '../../../../contracts/connections/signup';
import { DAY } from '../../../platform/clock';
import { deleteInBatches } from '../../../platform/db/batches';
import type { Db, Row } from '../../../platform/db/schema';
import { randomToken, sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { loginKey } from '../../accounts/login-names';
import { claimOf, type MailChecks } from '../../messaging/claims';
import { mailWriter } from '../../messaging/compose';
import { deleteMails, MAILS_PER_BATCH, queueMail } from '../../messaging/outbox';
import { addressOf, isOpen, readOffer, titleOf, type Offer } from './pages';

declare module '../../messaging/claims' {
  interface MailClaims {
    /** This sign-up waits for its confirmation. */
    signup: { id: number };
  }
}

const LIFETIME = SIGNUP_LIFETIME_DAYS * DAY;

export const signupAttemptsKey = (emailKey: string) => `signup:${sha256(emailKey)}`;

export const consentFor = (offer: Offer, academyName: string) =>
  `Ja, ich möchte bei „${titleOf(offer)}“ dabei sein und E-Mails von ${academyName} bekommen. Ich kann sie jederzeit abbestellen.`;

export const unconfirmedSignups = (db: Db) => db.selectFrom('signups').where('user_id', 'is', null);

export const waitingSignups = (db: Db, now: number) =>
  unconfirmedSignups(db).where('requested_at', '>', now - LIFETIME);

export const findSignup = (db: Db, token: string, now: number) =>
  db
    .selectFrom('signups')
    .selectAll()
    .where('token_hash', '=', sha256(token))
    .where((eb) => eb('user_id', 'is not', null).or('requested_at', '>', now - LIFETIME))
    .executeTakeFirst();

/**
 * Never looks at the accounts, so neither its answer nor its duration can tell who has one. The mail holds nothing that
 * the visitor has typed, so nobody can send words of her own through it.
 */
export async function noteSignup(trx: Db, offer: Offer, email: string, consent: string, now: number): Promise<void> {
  const email_key = loginKey(email);
  const { id } = await trx
    .insertInto('signups')
    .values({ package_id: offer.details.id, email, email_key, consent, requested_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const mail = (await mailWriter(trx)).toCustomer({ id: 0, email, firstname: '', lastname: '' }, 'signup', {
    values: { angebot: titleOf(offer) },
    button: { label: 'Anmeldung bestätigen', url: '' },
    footnote: `Der Link gilt ${SIGNUP_LIFETIME_DAYS} Tage. Wenn du dich nicht angemeldet hast, musst du nichts tun: Die Anmeldung wird danach von selbst gelöscht.`,
    claim: { kind: 'signup', id },
  });
  // Strangers can cause these mails, so they wait behind those to customers.
  const addressed = { userId: undefined, buyerKey: email_key, passwordLink: 'signup', priority: 'notice' } as const;
  await queueMail(trx, { ...mail, ...addressed }, now);
}

export const signupMailChecks = ({ db, clock }: Services): MailChecks => ({
  async signup({ id }) {
    const signup = await waitingSignups(db, clock()).select('package_id').where('id', '=', id).executeTakeFirst();
    return signup !== undefined && isOpen(await readOffer(db, signup.package_id));
  },
});

/** Makes the link of a sign-up mail as that is sent, and stores only its token's hash. */
export async function issueSignupLink({ db, config }: Services, mail: Row<'mails'>): Promise<string | undefined> {
  const claim = claimOf(mail);
  const token = randomToken();
  const signup = await db
    .updateTable('signups')
    .set({ token_hash: sha256(token) })
    .where('id', '=', claim?.kind === 'signup' ? claim.id : 0)
    .where('email_key', '=', loginKey(mail.recipient))
    .returning('package_id')
    .executeTakeFirst();
  const page = signup && (await readOffer(db, signup.package_id))?.page;
  return page && `${addressOf(config.baseUrl, page)}?code=${token}`;
}

/** Erases the unconfirmed sign-ups with this address, and their mails. */
export async function forgetSignups(trx: Db, emailKey: string, now: number): Promise<void> {
  await trx.deleteFrom('signups').where('user_id', 'is', null).where('email_key', '=', emailKey).execute();
  await deleteMails(trx, (eb) => eb.and({ buyer_key: emailKey, password_link: 'signup' }), now);
  await trx
    .deleteFrom('attempts')
    .where('key', 'like', `${signupAttemptsKey(emailKey)}%`)
    .execute();
}

export async function sweepSignups({ db, clock }: Services): Promise<void> {
  const oldest = clock() - LIFETIME;
  await deleteInBatches(db, 'signups', ['id'], (eb) => eb('user_id', 'is', null).and('requested_at', '<=', oldest));
  const expired = db
    .selectFrom('mails')
    .select('id')
    .where('buyer_key', 'is not', null)
    .where('password_link', '=', 'signup')
    .where('created_at', '<=', oldest)
    .limit(MAILS_PER_BATCH);
  while (await expired.executeTakeFirst())
    await db.transaction().execute((trx) => deleteMails(trx, (eb) => eb('id', 'in', expired), clock()));
}
