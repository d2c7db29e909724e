import { randomInt } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { MAIL_CODE_DIGITS } from '../../../../contracts/accounts/login-links';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import type { Db, Row, User } from '../../../platform/db/schema';
import { invalid, refuse } from '../../../platform/errors';
import { forgetAttempts, spendAllowances, visitorOf } from '../../../platform/http/throttle';
import { randomToken, sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { isAdministrator } from '../../../platform/roles';
import { editAccounts, userById } from '../accounts';
import { loginKey, loginMailAttemptsKey } from '../login-names';
import { addresseeOf, issueLink } from '../one-time-links';
import { hashSecret, isRightPassword } from '../passwords';
import { normaliseCode, requireCode } from './one-time-codes';

type Link = Row<'one_time_links'>;

/** The link and the code for a login mail that is about to leave. */
export async function issueLoginLink(services: Services, mail: Row<'mails'>) {
  const code = String(randomInt(10 ** MAIL_CODE_DIGITS)).padStart(MAIL_CODE_DIGITS, '0');
  // A fast hash of so few digits would give the code to whoever reads the database.
  const codeHash = await hashSecret(code);
  // Under the lock, a change of her address comes either before this check, or after the link and then revokes it.
  return editAccounts(services.db, async (trx) => {
    const user = await addresseeOf(trx, mail);
    if (!user || isAdministrator(user)) return undefined;
    // Only the newest code counts, so that asking for many mails makes guessing no easier.
    await trx.updateTable('one_time_links').set({ code_hash: null }).where('user_id', '=', user.id).execute();
    return { url: await issueLink({ ...services, db: trx }, 'login', user.id, codeHash), code };
  });
}

/** An unknown address is throttled and takes its time like a known one, so that neither reveals who has an account. */
export async function linkOfCode(services: Services, request: FastifyRequest, email: string, typed: string) {
  const guesses = `${loginMailAttemptsKey(email)}guesses:`;
  // Counted before the code is checked, so that parallel guesses cannot exceed the limit.
  await spendAllowances(services, [
    { key: `${guesses}soon`, most: 8, window: 15 * MINUTE },
    { key: `${guesses}today`, most: 20, window: DAY },
    { key: `mail-code-visitor:${visitorOf(request)}`, most: 200, window: HOUR },
  ]);
  const link = await services.db
    .selectFrom('one_time_links')
    .innerJoin('users', 'users.id', 'one_time_links.user_id')
    .selectAll('one_time_links')
    .where('email_key', '=', loginKey(email))
    .where('code_hash', 'is not', null)
    .where('expires_at', '>', services.clock())
    .orderBy('expires_at', 'desc')
    .executeTakeFirst();
  const isRight = await isRightPassword(link?.code_hash, normaliseCode(typed));
  if (!link || !isRight) throw invalid({ mailCode: 'wrong-mail-code' });
  await forgetAttempts(services.db, guesses);
  return link;
}

async function claim(trx: Db, { token_hash, user_id }: Link, spender: string): Promise<void> {
  const claimed = await trx
    .updateTable('one_time_links')
    .set({ spent_by: spender })
    .where('token_hash', '=', token_hash)
    .where((eb) => eb.or([eb('spent_by', 'is', null), eb('spent_by', '=', spender)]))
    .returning('token_hash')
    .executeTakeFirst();
  if (!claimed) throw refuse('invalid-token');
  await trx
    .deleteFrom('one_time_links')
    .where('user_id', '=', user_id)
    .where('purpose', 'in', ['login', 'invitation'])
    .where('token_hash', '!=', token_hash)
    .execute();
}

/** Spends the link, with its code and her other links, and returns whom it logs in. Her second factor comes first. */
export async function spendLoginLink(
  services: Services,
  link: Link,
  { code, attempt = randomToken() }: { code?: string; attempt?: string },
): Promise<User> {
  const user = await userById(services.db, link.user_id ?? 0);
  const spender = sha256(attempt);
  if (isAdministrator(user) || (link.spent_by ?? spender) !== spender) throw refuse('invalid-token');
  await requireCode(services, user, code);

  // An account without a password counts as one that nobody has entered yet. So she gets one that nobody knows.
  const unknownPassword = user.password_hash ?? (await hashSecret(randomToken()));
  const { password_hash } = await editAccounts(services.db, async (trx) => {
    await claim(trx, link, spender);
    // A repetition of this attempt may have given her one meanwhile.
    return trx
      .updateTable('users')
      .set((eb) => ({ password_hash: eb.fn.coalesce('password_hash', eb.val(unknownPassword)) }))
      .where('id', '=', user.id)
      .returning('password_hash')
      .executeTakeFirstOrThrow();
  });
  return { ...user, password_hash };
}
