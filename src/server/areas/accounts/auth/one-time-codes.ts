import { randomInt } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { DAY, MINUTE } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { forgetAttempts, spendAllowances } from '../../../platform/http/throttle';
import { sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { failedCodesPrefix } from '../second-factors';

const RECOVERY_CODES = 10;
/**
 * Leaves out characters that are easily confused. A code of 24 has 118 bits, so a fast hash is safe enough to store it.
 */
const RECOVERY_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const RECOVERY_LENGTH = 24;

/** Drops spaces, hyphens and capitals, which people and their phones add to a code. */
export const normaliseCode = (typed: string) => typed.toLowerCase().replace(/[\s\p{Pd}]/gu, '');

export function newCodeSecret(academy: string, account: string) {
  const totp = new TOTP({ issuer: academy.replaceAll(':', ''), label: account, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/**
 * Returns the number of the 30-second step that a valid code belongs to, or undefined. The steps just before and after
 * now are accepted too, for clocks that are off.
 */
export function stepOfCode(secret: string, typed: string, now: number): number | undefined {
  const token = normaliseCode(typed);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token, timestamp: now, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp: now }) + drift;
}

export async function replaceRecoveryCodes(trx: Db, userId: number): Promise<string[]> {
  const letter = () => RECOVERY_ALPHABET.charAt(randomInt(RECOVERY_ALPHABET.length));
  const codes = Array.from({ length: RECOVERY_CODES }, () => Array.from({ length: RECOVERY_LENGTH }, letter).join(''));
  await trx.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await trx
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id: userId, code_hash: sha256(code) })))
    .execute();
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}

async function spendRecoveryCode(db: Db, userId: number, code: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', sha256(code))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/**
 * Checks a code from the authenticator app or a recovery code, and accepts each only once. Recovery codes are too long
 * to guess, so they are not throttled and work even while app codes are blocked.
 */
async function spendCode(services: Services, user: User, typed: string): Promise<boolean> {
  const { db, clock } = services;
  if (normaliseCode(typed).length === RECOVERY_LENGTH) return spendRecoveryCode(db, user.id, normaliseCode(typed));

  // The attempt is counted before the code is checked, so that parallel guesses cannot exceed the limit.
  await spendAllowances(services, [
    { key: `${failedCodesPrefix(user.id)}soon`, most: 5, window: 15 * MINUTE },
    { key: `${failedCodesPrefix(user.id)}today`, most: 20, window: DAY },
  ]);
  const step = user.code_secret && stepOfCode(user.code_secret, typed, clock());
  if (!step) return false;
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ last_code_step: step })
    .where('id', '=', user.id)
    .where('last_code_step', '<', step)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) await forgetAttempts(db, failedCodesPrefix(user.id));
  return numUpdatedRows > 0;
}

/** The second step of a login, for an account that uses one-time codes. */
export async function requireCode(services: Services, user: User, typed: string | undefined): Promise<void> {
  if (!user.code_secret) return;
  if (!typed) throw refuse('code-required');
  if (!(await spendCode(services, user, typed))) throw refuse('wrong-code');
}
