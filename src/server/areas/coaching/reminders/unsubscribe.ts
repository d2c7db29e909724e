import { createHmac } from 'node:crypto';
import { urlOf } from '../../../../contracts/contract';
import { pathTo } from '../../../../common/paths';
import { unwantedKinds, unsubscribe, type UnwantedKind } from '../../../../contracts/coaching/reminders';
import type { Db } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { isSameSecret, randomToken } from '../../../platform/secrets';
import { storedOnce } from '../../site/settings/store';

/**
 * Returns a function that makes signed tokens for a customer and a kind of reminder. A token never expires, and can
 * only switch that reminder off or on.
 */
async function tokenMaker(db: Db) {
  const key = await storedOnce(db, 'unsubscribeSigningKey', randomToken());
  return (userId: number, kind: UnwantedKind) =>
    `${userId}-${kind}-${createHmac('sha256', key).update(`${userId}-${kind}`).digest('hex').slice(0, 32)}`;
}

export async function unsubscribeLinker(db: Db, baseUrl: string) {
  const tokenFor = await tokenMaker(db);
  return (userId: number, kind: UnwantedKind) => {
    const token = tokenFor(userId, kind);
    return { page: baseUrl + pathTo.unsubscribe(token), oneClick: baseUrl + urlOf(unsubscribe, { token }) };
  };
}

export async function readUnsubscribeToken(db: Db, token: string): Promise<{ userId: number; kind: UnwantedKind }> {
  const [, id, name] = /^(\d+)-(.+)-\w+$/.exec(token) ?? [];
  const kind = unwantedKinds.find((each) => each === name);
  if (!kind || !isSameSecret(token, (await tokenMaker(db))(Number(id), kind))) throw refuse('invalid-token');
  return { userId: Number(id), kind };
}
