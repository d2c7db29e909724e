import { subtle } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { decodeJwt, jwtVerify, SignJWT } from 'jose';
import { API_BASE } from '../../../contracts/contract';
import { DAY, MINUTE, SECOND } from '../../platform/clock';
import { servesHttps } from '../../platform/config';
import type { Row } from '../../platform/db/schema';
import { isDiskFull } from '../../platform/db/violations';
import { refuse } from '../../platform/errors';
import type { Identify } from '../../platform/http/register';
import type { Caller } from '../../platform/http/route';
import { randomToken, sha256 } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { editAccounts, userById } from '../accounts/accounts';
import { noteActivity } from '../accounts/activity';
import { storedOnce } from '../settings/store';
import { asMember } from '../term/barrier';

export const FILE_COOKIE = 'wildheart_files';

const IDLE_LIMIT = 60 * DAY;
const ABSOLUTE_LIMIT = 365 * DAY;
/** Use is written down no more often than this, to keep reading free of writes. */
const TOUCH_INTERVAL = 10 * MINUTE;

/*
 * A login's secret travels in the JWT. The cookie is its hash, and the row holds the cookie's hash.
 * So a stolen cookie makes no bearer token, and a stolen database makes neither.
 */
const cookieFor = (secret: string) => sha256(secret);
const rowHashFor = (cookie: string) => sha256(cookie);

export interface Logins {
  identify: Identify;
  /** Gives the JWT. Refuses if the password has changed since `user` was read and checked. */
  start(user: Row<'users'>): Promise<string>;
  end(caller: Caller, reply: FastifyReply): Promise<void>;
  setFileCookie(reply: FastifyReply, jwt: string): void;
  sweep(): Promise<void>;
}

export async function createLogins({ db, clock, config }: Services): Promise<Logins> {
  const keyBytes = Buffer.from(await storedOnce(db, 'tokenSigningKey', randomToken()), 'base64url');
  const key = await subtle.importKey('raw', keyBytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
  const cookieOptions = { path: API_BASE, httpOnly: true, sameSite: 'lax', secure: servesHttps(config) } as const;

  async function cookieOfToken(jwt: string): Promise<string | undefined> {
    const verified = await jwtVerify(jwt, key, { algorithms: ['HS256'] }).catch(() => undefined);
    return typeof verified?.payload.sid === 'string' ? cookieFor(verified.payload.sid) : undefined;
  }

  async function callerFor(cookie: string, credential: string): Promise<Caller | undefined> {
    const now = clock();
    const row = await db
      .selectFrom('logins')
      .innerJoin('users', 'users.id', 'logins.user_id')
      .selectAll('users')
      .select(['logins.id as loginId', 'logins.last_seen_at as lastSeenAt'])
      .where('secret_hash', '=', rowHashFor(cookie))
      .where('logins.last_seen_at', '>', now - IDLE_LIMIT)
      .where('logins.created_at', '>', now - ABSOLUTE_LIMIT)
      .executeTakeFirst();
    if (!row) return undefined;
    const { loginId, lastSeenAt, ...user } = row;
    if (now - lastSeenAt > TOUCH_INTERVAL) {
      await db
        .transaction()
        .execute(async (trx) => {
          await noteActivity(trx, user.id, now);
          await trx.updateTable('logins').set({ last_seen_at: now }).where('id', '=', loginId).execute();
        })
        .catch((error: unknown) => {
          // Watching goes on while the disk is full.
          if (!isDiskFull(error)) throw error;
        });
    }
    return { user: await asMember(db, user, now), loginId, credential };
  }

  return {
    async identify(request, { allowCookie }) {
      const jwt = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
      const cookie = jwt ? await cookieOfToken(jwt) : allowCookie && request.cookies[FILE_COOKIE];
      return cookie ? callerFor(cookie, jwt ?? cookie) : undefined;
    },

    async start(user) {
      const secret = randomToken();
      const now = clock();
      await editAccounts(db, async (trx) => {
        if ((await userById(trx, user.id)).password_hash !== user.password_hash) throw refuse('wrong-password');
        await trx
          .insertInto('logins')
          .values({ user_id: user.id, secret_hash: rowHashFor(cookieFor(secret)), created_at: now, last_seen_at: now })
          .execute();
        await noteActivity(trx, user.id, now);
      });
      return new SignJWT({ sid: secret })
        .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
        .setSubject(String(user.id))
        .setIssuedAt(Math.floor(now / SECOND))
        .sign(key);
    },

    async end({ loginId }, reply) {
      await db.deleteFrom('logins').where('id', '=', loginId).execute();
      void reply.clearCookie(FILE_COOKIE, cookieOptions);
    },

    setFileCookie(reply, jwt) {
      const cookie = cookieFor(String(decodeJwt(jwt).sid));
      void reply.setCookie(FILE_COOKIE, cookie, { ...cookieOptions, maxAge: ABSOLUTE_LIMIT / SECOND });
    },

    async sweep() {
      const now = clock();
      await db
        .deleteFrom('logins')
        .where((eb) =>
          eb.or([eb('last_seen_at', '<=', now - IDLE_LIMIT), eb('created_at', '<=', now - ABSOLUTE_LIMIT)]),
        )
        .execute();
    },
  };
}
