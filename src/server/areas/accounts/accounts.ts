import { PostgresAdapter, type SelectQueryBuilder } from 'kysely';
import type { PostalAddress, UserType } from '../../../contracts/fields';
import { flag } from '../../platform/db/columns';
import { revise } from '../../platform/db/revisions';
import type { Db, Tables, User } from '../../platform/db/schema';
import { found, invalid, refuse } from '../../platform/errors';
import { forgetAttempts } from '../../platform/http/throttle';
import { isAdministrator, isFullAdministrator } from '../../platform/roles';
import { AVATAR_FOLDER } from '../../platform/storage/folders';
import { removeLater } from '../../platform/storage/removal';
import { mailWriter } from '../messaging/compose';
import { queueMail } from '../messaging/outbox';
import { rememberAssistantsMailbox } from '../messaging/recipients';
import { followNewAddress } from '../messaging/requeue';
import { rememberAddresses, rememberCorrection, type AddressSource } from './known-addresses';
import { deriveUsername, loginKey, requireFreeNames } from './login-names';
import { addressChangedMail, changedByOtherMail } from './mails';
import { revokeLinks } from './one-time-links';

/** A blank username, address or password hash is no change. */
export interface AccountFields extends Partial<PostalAddress> {
  email?: string;
  username?: string;
  passwordHash?: string;
  firstname?: string;
  lastname?: string;
  phone?: string;
  /** Null removes her avatar. */
  avatarName?: string | null;
  type?: UserType;
  assistant?: boolean;
}

/** A change that must check before it writes goes through here, and the functions below take its transaction. Hash first. */
export const editAccounts = <T>(db: Db, edit: (trx: Db) => Promise<T>): Promise<T> => revise(db, 'accounts', edit);

/** Makes two changes of one person wait for each other. SQLite has only one writer anyway. */
export async function lockPerson(trx: Db, userId: number): Promise<void> {
  if (trx.getExecutor().adapter instanceof PostgresAdapter)
    await trx.selectFrom('users').select('id').where('id', '=', userId).forNoKeyUpdate().execute();
}

export const avatarKey = (name: string) => `${AVATAR_FOLDER}/${name}`;
export const failedLoginsPrefix = (account: number | string) => `login:${account}:`;

export async function userById(db: Db, id: number): Promise<User> {
  return found(await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst());
}

export async function customerById(db: Db, id: number): Promise<User> {
  const user = await userById(db, id);
  if (isAdministrator(user)) throw refuse('not-a-customer');
  return user;
}

const USERS_PER_PIECE = 1000;

/** The accounts that `query` selects, in the order of their ids. Other requests are answered between the pieces. */
export async function* usersInPieces<Selected extends { id: number }>(
  query: SelectQueryBuilder<Tables, 'users', Selected>,
): AsyncGenerator<Selected[]> {
  for (let lastId: number | undefined = 0; lastId !== undefined;) {
    const piece: Selected[] = await query
      .where('users.id', '>', lastId)
      .orderBy('users.id')
      .limit(USERS_PER_PIECE)
      .execute();
    yield piece;
    lastId = piece[USERS_PER_PIECE - 1]?.id;
  }
}

export function listAdministrators(db: Db): Promise<User[]> {
  return db.selectFrom('users').selectAll().where('type', '=', 'administrator').orderBy('id').execute();
}

export const listFullAdministrators = async (db: Db): Promise<User[]> =>
  (await listAdministrators(db)).filter(isFullAdministrator);

/** Assistants do not count, since none of them could make a new administrator. */
async function requireAnotherAdministrator(trx: Db, leaving: User): Promise<void> {
  if (isFullAdministrator(leaving) && (await listFullAdministrators(trx)).length === 1)
    throw refuse('last-administrator');
}

function roleAfter(fields: AccountFields, before?: User): Pick<User, 'type' | 'assistant'> {
  const type = fields.type ?? before?.type ?? 'regular';
  if (type === 'administrator') return { type, assistant: flag(fields.assistant ?? before?.assistant === 1) };
  if (fields.assistant) throw invalid({ assistant: 'only-for-administrators' });
  return { type, assistant: 0 };
}

/** A customer must be enrolled in the same transaction. `source` says who gave us her address. */
export async function createAccount(
  trx: Db,
  fields: AccountFields & { email: string },
  source: AddressSource,
  now: number,
): Promise<User> {
  await requireFreeNames(trx, fields);
  const username = fields.username || (await deriveUsername(trx, fields.email));
  const user = await trx
    .insertInto('users')
    .values({
      ...roleAfter(fields),
      username,
      username_key: loginKey(username),
      email: fields.email,
      email_key: loginKey(fields.email),
      password_hash: fields.passwordHash,
      firstname: fields.firstname ?? '',
      lastname: fields.lastname ?? '',
      phone: fields.phone ?? '',
      street: fields.street,
      postcode: fields.postcode,
      city: fields.city,
      country: fields.country,
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await rememberAddresses(trx, [user], source);
  return user;
}

/** Applies the change with all that follows from it. `by` is the login that asked for it, if any did. `byOperator` marks a command. */
export async function updateAccount(
  trx: Db,
  id: number,
  fields: AccountFields,
  { now, by, byOperator }: { now: number; byOperator?: boolean; by?: { loginId: number; user: User } },
): Promise<User> {
  const before = await userById(trx, id);
  const email = fields.email || before.email;
  const username = fields.username || before.username;
  const { type, assistant } = roleAfter(fields, before);
  const roleChanged = type !== before.type || assistant !== before.assistant;
  await requireFreeNames(trx, fields, id);
  if (roleChanged) await requireAnotherAdministrator(trx, before);

  const after = await trx
    .updateTable('users')
    .set({
      type,
      assistant,
      username,
      username_key: loginKey(username),
      email,
      email_key: loginKey(email),
      password_hash: fields.passwordHash,
      firstname: fields.firstname,
      lastname: fields.lastname,
      phone: fields.phone,
      avatar_name: fields.avatarName,
      street: fields.street,
      postcode: fields.postcode,
      city: fields.city,
      country: fields.country,
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();

  const addressChanged = after.email_key !== before.email_key;
  const logins = trx.deleteFrom('logins').where('user_id', '=', id);
  if (type !== before.type) await logins.execute();
  else if (fields.passwordHash) await (by ? logins.where('id', '!=', by.loginId) : logins).execute();
  if (fields.passwordHash) await forgetAttempts(trx, failedLoginsPrefix(id));
  if (fields.passwordHash || addressChanged) await revokeLinks(trx, id);
  if (roleChanged) {
    // An administrator's feed lists everybody's calls, and a stored result shows what her former role could see.
    await trx.deleteFrom('calendar_feeds').where('user_id', '=', id).execute();
    await trx.deleteFrom('call_results').where('user_id', '=', id).where('result', '<>', '').execute();
  }
  if (addressChanged || type !== before.type) await rememberAssistantsMailbox(trx, before);
  if (addressChanged) await followNewAddress(trx, id, now);
  if (addressChanged && by && isFullAdministrator(by.user)) await rememberCorrection(trx, before, after);
  if (addressChanged && by?.user.id === id)
    await queueMail(trx, addressChangedMail(await mailWriter(trx), before, email), now);
  // Before her first password the account holds nothing private, and its address may be a stranger's.
  const isByOther = (by ? by.user.id !== id : byOperator) && before.password_hash !== null;
  if (isByOther && (addressChanged || fields.passwordHash))
    await queueMail(trx, changedByOtherMail(await mailWriter(trx), before, after), now);
  if (before.avatar_name && after.avatar_name !== before.avatar_name)
    await removeLater(trx, avatarKey(before.avatar_name), now);
  return after;
}

/** Her logins, progress, requests and mails go with the row. */
export async function deleteAccount(trx: Db, id: number, now: number): Promise<void> {
  const user = await userById(trx, id);
  await requireAnotherAdministrator(trx, user);
  await rememberAssistantsMailbox(trx, user);
  await trx.deleteFrom('users').where('id', '=', id).execute();
  if (user.avatar_name) await removeLater(trx, avatarKey(user.avatar_name), now);
}
