import { subtle } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { HOUR, SECOND } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { VIEW_TOKEN_PREFIX } from '../../../platform/http/viewing';
import { randomToken, sha256 } from '../../../platform/secrets';
import { storedOnce } from '../../site/settings/store';

const CACHED_TOKENS = 10_000;
/** After that, looking on takes a new token, and so a new entry in the audit log. */
const VIEW_LASTS = 2 * HOUR;

/** A view names its login by the hash in the database, from which neither a token nor a cookie can be made. */
interface View {
  loginHash: string;
  customerId: number;
}

/*
 * A login's secret travels in the JWT. The cookie is its hash, and the row holds the cookie's hash.
 * So a stolen cookie makes no bearer token, and a stolen database makes neither.
 */
export const rowHashOf = (cookie: string) => sha256(cookie);

export async function createTokens(db: Db) {
  const keyBytes = Buffer.from(await storedOnce(db, 'tokenSigningKey', randomToken()), 'base64url');
  const key = await subtle.importKey('raw', keyBytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
  // Caches the cookie of each verified token, since a valid signature stays valid. Whether the login still exists is
  // checked on every request.
  const cookies = new LRUCache<string, string>({ max: CACHED_TOKENS });

  return {
    async issue(userId: number, now: number): Promise<{ jwt: string; cookie: string }> {
      const secret = randomToken();
      const jwt = await new SignJWT({ sid: secret })
        .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
        .setSubject(String(userId))
        .setIssuedAt(Math.floor(now / SECOND))
        .sign(key);
      return { jwt, cookie: sha256(secret) };
    },

    /** Returns the cookie that belongs to a token, or undefined if we have not signed the token. */
    async cookieOf(jwt: string): Promise<string | undefined> {
      const known = cookies.get(jwt);
      if (known) return known;
      const verified = await jwtVerify(jwt, key, { algorithms: ['HS256'] }).catch(() => undefined);
      if (typeof verified?.payload.sid !== 'string') return undefined;
      const cookie = sha256(verified.payload.sid);
      cookies.set(jwt, cookie);
      return cookie;
    },

    async issueView(view: View, now: number): Promise<string> {
      const jwt = new SignJWT({ view })
        .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
        .setExpirationTime(new Date(now + VIEW_LASTS));
      return VIEW_TOKEN_PREFIX + (await jwt.sign(key));
    },

    /** Undefined if the token has expired, or we have not signed it as a view. */
    async viewOf(token: string, now: number): Promise<View | undefined> {
      const options = { algorithms: ['HS256'], currentDate: new Date(now) };
      const verifying = jwtVerify<{ view?: View }>(token.slice(VIEW_TOKEN_PREFIX.length), key, options);
      return (await verifying.catch(() => undefined))?.payload.view;
    },
  };
}
