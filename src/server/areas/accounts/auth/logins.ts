import type { FastifyReply } from 'fastify';
import { API_BASE } from '../../../../contracts/contract';
import type { Session } from '../../../../contracts/learning/session';
import type { Settings } from '../../../../contracts/site/settings';
import { MINUTE, SECOND } from '../../../platform/clock';
import { readDataFault } from '../../../platform/data-faults';
import { servesHttps, type Config } from '../../../platform/config';
import { prepared } from '../../../platform/db/prepared';
import { revisionOf } from '../../../platform/db/revisions';
import type { Db, User } from '../../../platform/db/schema';
import { isDiskFull, refuse } from '../../../platform/errors';
import type { Identify } from '../../../platform/http/register';
import type { Caller } from '../../../platform/http/route';
import { bearerOf, isViewToken } from '../../../platform/http/viewing';
import { isAdministrator, isFullAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { editAccounts, userById } from '../accounts';
import { noteActivity } from '../last-active';
import { readSettings } from '../../site/settings/settings';
import { deviceOf } from './devices';
import { isAlive, loginLimits } from './expiry';
import { createTokens, rowHashOf } from './tokens';
import { recordEntries } from '../../site/audit/entries';
import { loginEntry } from '../audit-actions';

/** A browser takes a cookie with this prefix only over https. */
export const fileCookieName = (config: Config) => `${servesHttps(config) ? '__Secure-' : ''}wildheart_files`;

/** Use is written down no more often than this, to keep reading free of writes. */
const TOUCH_INTERVAL = 10 * MINUTE;

const findLogin = prepared((db, hash: string) =>
  db
    .selectFrom('logins')
    .innerJoin('users', 'users.id', 'logins.user_id')
    .selectAll('users')
    .select(['logins.id as loginId', 'logins.created_at as loggedInAt', 'logins.last_seen_at as lastSeenAt'])
    // Nearly every request needs these caches, and reading their revisions here saves it three queries.
    .select(revisionOf(db, 'settings').as('settingsRevision'))
    .select(revisionOf(db, 'catalog').as('catalogRevision'))
    .select(revisionOf(db, 'membership').as('membershipRevision'))
    .where('secret_hash', '=', hash),
);

export interface Logins {
  identify: Identify;
  /** Refuses if the password or the codes have changed since `user` was read and checked, or the passkey is gone. */
  start(user: User, reply: FastifyReply, passkeyId?: number): Promise<Session>;
  refresh(caller: Caller, reply: FastifyReply): Promise<Session>;
  end(caller: Caller, reply: FastifyReply): Promise<void>;
  forgetDevice(reply: FastifyReply): void;
  /** A token with which the caller reads as this customer, for as long as her own login and rights last. */
  openView(caller: Caller, customerId: number): Promise<string>;
}

/** A login that a reset has just ended must not leave a way in behind. */
export function editOwnAccount<T>(db: Db, caller: Caller, edit: (trx: Db, user: User) => Promise<T>) {
  return editAccounts(db, async (trx) => {
    const login = await trx.selectFrom('logins').select('id').where('id', '=', caller.loginId).executeTakeFirst();
    if (!login) throw refuse('not-authorized');
    return edit(trx, await userById(trx, caller.user.id));
  });
}

const needsCodes = (user: User, { administratorsNeedCodes }: Settings) =>
  administratorsNeedCodes && isAdministrator(user) && !user.code_secret;

/** `readSession` is handed in, because a session also holds her package and progress, which accounts do not know. */
export async function createLogins(
  { db, clock, config }: Services,
  readSession: (caller: Omit<Caller, 'loginId'>) => Promise<Session>,
): Promise<Logins> {
  const tokens = await createTokens(db);
  const cookieName = fileCookieName(config);
  const cookieOptions = { path: API_BASE, httpOnly: true, sameSite: 'lax', secure: servesHttps(config) } as const;

  async function touch(loginId: number, userId: number, now: number): Promise<void> {
    try {
      await db.transaction().execute(async (trx) => {
        await noteActivity(trx, userId, now);
        await trx.updateTable('logins').set({ last_seen_at: now }).where('id', '=', loginId).execute();
      });
    } catch (error) {
      // Watching goes on while the disk is full.
      if (!isDiskFull(error)) throw error;
    }
  }

  async function callerFor(cookie: string, credential: string): Promise<Caller | undefined> {
    const now = clock();
    const [user] = await findLogin(db, rowHashOf(cookie));
    if (!user) return undefined;
    const { loginId, loggedInAt, lastSeenAt } = user;
    if (!isAlive({ created_at: loggedInAt, last_seen_at: lastSeenAt }, user.type, now)) return undefined;
    if (now - lastSeenAt > TOUCH_INTERVAL && !readDataFault({ config, db })) await touch(loginId, user.id, now);
    const revisions = {
      settings: user.settingsRevision,
      catalog: user.catalogRevision,
      membership: user.membershipRevision,
    };
    const settings = await readSettings(db, revisions.settings);
    return { user, needsCodes: needsCodes(user, settings), loginId, credential, revisions };
  }

  /** Nobody's use is written down, so a view does not even keep its own login alive. */
  async function viewingCallerFor(token: string): Promise<Caller | undefined> {
    const now = clock();
    const view = await tokens.viewOf(token, now);
    const [viewer] = view ? await findLogin(db, view.loginHash) : [];
    if (!view || !viewer || !isFullAdministrator(viewer)) return undefined;
    const { loginId, loggedInAt, lastSeenAt } = viewer;
    if (!isAlive({ created_at: loggedInAt, last_seen_at: lastSeenAt }, viewer.type, now)) return undefined;
    if (needsCodes(viewer, await readSettings(db, viewer.settingsRevision))) return undefined;
    const user = await db.selectFrom('users').selectAll().where('id', '=', view.customerId).executeTakeFirst();
    if (!user || isAdministrator(user)) return undefined;
    return { user, needsCodes: false, loginId, credential: token, viewerId: viewer.id };
  }

  async function sessionWithCookie(caller: Omit<Caller, 'loginId'>, reply: FastifyReply) {
    const maxAge = loginLimits[caller.user.type].absolute / SECOND;
    void reply.setCookie(cookieName, (await tokens.cookieOf(caller.credential)) ?? '', { ...cookieOptions, maxAge });
    return readSession(caller);
  }

  return {
    async identify(request, { allowCookie }) {
      const jwt = bearerOf(request);
      if (jwt && isViewToken(jwt)) return viewingCallerFor(jwt);
      const cookie = jwt ? await tokens.cookieOf(jwt) : allowCookie && request.cookies[cookieName];
      return cookie ? callerFor(cookie, jwt ?? cookie) : undefined;
    },

    async start(user, reply, passkeyId) {
      const now = clock();
      const { jwt, cookie } = await tokens.issue(user.id, now);
      const login = {
        user_id: user.id,
        secret_hash: rowHashOf(cookie),
        device: await deviceOf(reply.request),
      };
      await editAccounts(db, async (trx) => {
        const { password_hash, code_secret } = await userById(trx, user.id);
        if (password_hash !== user.password_hash || code_secret !== user.code_secret) throw refuse('wrong-password');
        if (passkeyId) {
          const use = trx.updateTable('passkeys').set({ last_used_at: now }).where('id', '=', passkeyId);
          if (!(await use.returning('id').executeTakeFirst())) throw refuse('unknown-passkey');
        }
        await trx
          .insertInto('logins')
          .values({ ...login, created_at: now, last_seen_at: now })
          .execute();
        await noteActivity(trx, user.id, now);
        if (isAdministrator(user)) await recordEntries(trx, [loginEntry(user, login.device, passkeyId)], now);
      });
      return sessionWithCookie({ user, needsCodes: needsCodes(user, await readSettings(db)), credential: jwt }, reply);
    },

    // The cookie in a viewer's browser is her own, and stays.
    refresh: (caller, reply) => (caller.viewerId ? readSession(caller) : sessionWithCookie(caller, reply)),

    async openView({ credential }, customerId) {
      const loginHash = rowHashOf((await tokens.cookieOf(credential)) ?? '');
      return tokens.issueView({ loginHash, customerId }, clock());
    },

    async end({ loginId }, reply) {
      await db.deleteFrom('logins').where('id', '=', loginId).execute();
      void reply.clearCookie(cookieName, cookieOptions);
    },

    forgetDevice: (reply) => void reply.clearCookie(cookieName, cookieOptions).header('clear-site-data', '"cache"'),
  };
}
