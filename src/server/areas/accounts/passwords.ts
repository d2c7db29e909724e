import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import { Semaphore } from 'async-mutex';
import { limits } from '../../../common/limits';
import { invalid, refuse } from '../../platform/errors';
import { randomToken } from '../../platform/secrets';

/** Argon2id is the library's default; these are OWASP's minimum costs for it. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/**
 * Hashes run in Node's pool of four threads, which also reads every file. They leave it two, and the server a core of
 * its own, so that they do not hold up the videos.
 */
const hashing = new Semaphore(availableParallelism() > 2 ? 2 : 1);

/** About ten seconds of work. */
const MOST_UNFINISHED = 500;
let unfinished = 0;

async function inHashingTurn<T>(work: () => Promise<T>): Promise<T> {
  if (unfinished >= MOST_UNFINISHED) throw refuse('temporarily-unavailable');
  unfinished += 1;
  try {
    return await hashing.runExclusive(work);
  } finally {
    unfinished -= 1;
  }
}

/**
 * Obvious German passwords and the academy's name, which the library's English list lacks. Also matches one repeated
 * character.
 */
const OBVIOUS = /^(passwort|kennwort|hallo|willkommen|geheim|qwertz(ui(op)?)?|wildheart|academy)[\d!]*$|^(.)\4+$/;

let commonPasswords: Promise<Set<string>> | undefined;

async function isCommon(password: string): Promise<boolean> {
  commonPasswords ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) =>
      new Set(dictionary['passwords-common'].filter((each) => each.length >= limits.passwordMinLength)),
  );
  const lowerCase = password.toLowerCase();
  return OBVIOUS.test(lowerCase) || (await commonPasswords).has(lowerCase);
}

/** An "ü" is one character on some keyboards and two on others. */
const normalised = (password: string) => password.normalize('NFC');

export const hashSecret = (secret: string): Promise<string> => inHashingTurn(() => hash(normalised(secret), COSTS));

/** Hashes a new password. A common password is refused with an error on the input field `field`. */
export async function hashNewPassword(password: string, field: string): Promise<string> {
  if (await isCommon(password)) throw invalid({ [field]: 'password-too-common' });
  return hashSecret(password);
}

let decoyHash: Promise<string> | undefined;

/** Without a stored hash it verifies a decoy, so that the duration does not reveal who has an account. */
export function isRightPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  return inHashingTurn(async () =>
    verify(passwordHash ?? (await (decoyHash ??= hash(randomToken(), COSTS))), normalised(password)),
  );
}
