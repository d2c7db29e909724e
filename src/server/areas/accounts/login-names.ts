import { cleanAddress } from '../../../common/email-address';
import type { FieldErrors } from '../../../contracts/failures';
import type { Db, User } from '../../platform/db/schema';
import { invalid } from '../../platform/errors';
import { sha256 } from '../../platform/secrets';

/** The form in which login names are compared. It is computed here, because SQLite's `lower()` leaves umlauts alone. */
export const loginKey = (name: string): string => cleanAddress(name).toLowerCase();

/** Usernames and addresses share one namespace, since the login form takes either. */
export function findByLoginName(db: Db, name: string): Promise<User | undefined> {
  const key = loginKey(name);
  return db
    .selectFrom('users')
    .selectAll()
    .where((eb) => eb.or([eb('email_key', '=', key), eb('username_key', '=', key)]))
    .executeTakeFirst();
}

export async function requireFreeNames(trx: Db, names: { email?: string; username?: string }, ownId?: number) {
  const errors: FieldErrors = {};
  for (const field of ['email', 'username'] as const) {
    const name = names[field];
    const holder = name && (await findByLoginName(trx, name));
    if (holder && holder.id !== ownId) errors[field] = 'taken';
  }
  if (Object.keys(errors).length > 0) throw invalid(errors);
}

const DERIVED_NAME_LENGTH = 60;

/** Suggests a username: the part of the address before the @, followed by a number from the second attempt on. */
export const usernameFor = (email: string, attempt: number): string =>
  loginKey(email).replace(/@.*/, '').slice(0, DERIVED_NAME_LENGTH) + (attempt === 1 ? '' : String(attempt));

export async function deriveUsername(trx: Db, email: string): Promise<string> {
  for (let attempt = 1; ; attempt += 1) {
    if (!(await findByLoginName(trx, usernameFor(email, attempt)))) return usernameFor(email, attempt);
  }
}

export const resetAttemptsKey = (email: string): string => `reset:${sha256(loginKey(email))}`;

/** The beginning of every throttle key for the login mails of an address, and for guesses at their codes. */
export const loginMailAttemptsKey = (email: string): string => `login-mail:${sha256(loginKey(email))}:`;
