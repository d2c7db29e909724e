import { pathTo } from '../../../common/paths';
import { LOGIN_LINK_MINUTES } from '../../../contracts/accounts/login-links';
import { DAY, MINUTE } from '../../platform/clock';
import { deleteInBatches } from '../../platform/db/batches';
import type { Db, Row } from '../../platform/db/schema';
import { refuse } from '../../platform/errors';
import { randomToken, sha256 } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { loginKey } from './login-names';

type Purpose = Row<'one_time_links'>['purpose'];

export const INVITATION_LIFETIME = 7 * DAY;
export const RESET_LIFETIME = 60 * MINUTE;

const kinds = {
  reset: { lifetime: RESET_LIFETIME, path: pathTo.resetPassword },
  invitation: { lifetime: INVITATION_LIFETIME, path: pathTo.invitation },
  login: { lifetime: LOGIN_LINK_MINUTES * MINUTE, path: pathTo.loginLink },
  setup: { lifetime: 7 * DAY, path: pathTo.setup },
} satisfies Record<Purpose, object>;

/**
 * Makes a one-time link and stores only its token's hash. The link starts with BASE_URL, never with a request's Host
 * header, which a stranger could forge.
 */
export async function issueLink(
  { db, clock, config }: Services,
  purpose: Purpose,
  userId?: number,
  codeHash?: string,
): Promise<string> {
  const token = randomToken();
  const { lifetime, path } = kinds[purpose];
  await db
    .insertInto('one_time_links')
    .values({
      token_hash: sha256(token),
      purpose,
      user_id: userId,
      code_hash: codeHash,
      expires_at: clock() + lifetime,
    })
    .execute();
  return config.baseUrl + path(token);
}

/** The mail's user, if its recipient is still her address. */
export const addresseeOf = (db: Db, mail: Row<'mails'>) =>
  db
    .selectFrom('users')
    .select(['id', 'type'])
    .where('id', '=', mail.user_id)
    .where('email_key', '=', loginKey(mail.recipient))
    .executeTakeFirst();

export async function issuePasswordLink(services: Services, mail: Row<'mails'>, purpose: Purpose) {
  const user = await addresseeOf(services.db, mail);
  return user && issueLink(services, purpose, user.id);
}

export function findLink(db: Db, token: string, purposes: Purpose[], now: number) {
  return db
    .selectFrom('one_time_links')
    .selectAll()
    .where('token_hash', '=', sha256(token))
    .where('purpose', 'in', purposes)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

export async function requireLink(db: Db, token: string, purposes: Purpose[], now: number) {
  const link = await findLink(db, token, purposes, now);
  if (!link) throw refuse('invalid-token');
  return link;
}

export async function revokeLinks(trx: Db, userId: number): Promise<void> {
  await trx.deleteFrom('one_time_links').where('user_id', '=', userId).execute();
}

export async function sweepLinks({ db, clock }: Services): Promise<void> {
  await deleteInBatches(db, 'one_time_links', ['token_hash'], (eb) => eb('expires_at', '<=', clock()));
}
