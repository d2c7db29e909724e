import type { FastifyRequest } from 'fastify';
import { HOUR, MINUTE } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { checkAllowances, spendAllowances, takeBackAttempts, visitorOf } from '../../../platform/http/throttle';
import { sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { failedLoginsPrefix } from '../accounts';
import { loginKey } from '../login-names';
import { isRightPassword } from '../passwords';

function failureAllowances(account: number | string, visitor: string) {
  return {
    // Lower than the limit per account, so that one visitor cannot lock an account's owner out.
    ofBoth: { key: `${failedLoginsPrefix(account)}${visitor}`, most: 10, window: 15 * MINUTE },
    ofAccount: { key: failedLoginsPrefix(account), most: 30, window: 15 * MINUTE },
    // A whole seminar may share one address. The long window gives it room, and still keeps a guesser slow.
    ofVisitor: { key: `login-visitor:${visitor}`, most: 200, window: HOUR },
  };
}

/** When wrong passwords stop shutting her account, for everybody or for one visitor. Undefined if they do not now. */
export async function passwordBlockedUntil(db: Db, userId: number, now: number): Promise<number | undefined> {
  const { ofBoth, ofAccount } = failureAllowances(userId, '');
  const failures = db.selectFrom('attempts').selectAll().where('key', 'like', `${ofAccount.key}%`);
  const rows = await failures.where('expires_at', '>', now).orderBy('expires_at', 'desc').execute();
  return rows.find(({ key, count }) => count >= (key === ofAccount.key ? ofAccount : ofBoth).most)?.expires_at;
}

/**
 * Checks a password and counts only failures. An unknown name is throttled like a known one, so that throttling does
 * not reveal who has an account.
 */
export async function checkPassword(
  services: Services,
  request: FastifyRequest,
  account: User | { unknownName: string },
  password: string,
): Promise<boolean> {
  const isKnown = 'id' in account;
  const { ofBoth, ofAccount, ofVisitor } = failureAllowances(
    isKnown ? account.id : sha256(loginKey(account.unknownName)),
    visitorOf(request),
  );
  const allowances = [ofBoth, ofAccount, ofVisitor];
  await checkAllowances(services, allowances);
  const isRight = await isRightPassword(isKnown ? account.password_hash : null, password);
  // The limit is checked again after hashing, so that a right guess in a burst of parallel wrong ones is refused too.
  await (isRight ? checkAllowances : spendAllowances)(services, allowances);
  // Her own slips no longer count against her neighbours. Guesses at other accounts stay counted.
  if (isRight) await takeBackAttempts(services, ofBoth.key, ofVisitor.key);
  return isRight;
}

/** Checks the password of a logged-in user again, before she changes how her account is protected. */
export async function confirmPassword(
  services: Services,
  request: FastifyRequest,
  user: User,
  password: string,
): Promise<void> {
  if (!(await checkPassword(services, request, user, password))) throw invalid({ activepassword: 'wrong-password' });
}
