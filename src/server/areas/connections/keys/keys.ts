import type { ShownApiKey } from '../../../../contracts/connections/api-keys';
import { isoTime, MINUTE } from '../../../platform/clock';
import { readDataFault } from '../../../platform/data-faults';
import type { Db, Row } from '../../../platform/db/schema';
import type { IdentifyKey } from '../../../platform/http/register';
import { randomToken, sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';

/** Lets people and secret scanners tell a key from other tokens. */
const PREFIX = 'wha_';

export const presentKey = ({ id, name, ending, created_at, last_used_at }: Row<'api_keys'>): ShownApiKey => ({
  id,
  name,
  ending,
  createdAt: isoTime(created_at),
  lastUsedAt: last_used_at === null ? undefined : isoTime(last_used_at),
});

export async function addKey(db: Db, name: string, now: number) {
  const key = PREFIX + randomToken();
  const row = await db
    .insertInto('api_keys')
    .values({ name, secret_hash: sha256(key), ending: key.slice(-4), created_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...presentKey(row), key };
}

export const keyIdentifier =
  ({ db, clock, config }: Services): IdentifyKey =>
  async (request) => {
    const key = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!key?.startsWith(PREFIX)) return undefined;
    const row = await db.selectFrom('api_keys').selectAll().where('secret_hash', '=', sha256(key)).executeTakeFirst();
    if (!row) return undefined;
    if (Math.abs(clock() - (row.last_used_at ?? 0)) >= MINUTE && !readDataFault({ config, db }))
      await db.updateTable('api_keys').set({ last_used_at: clock() }).where('id', '=', row.id).execute();
    return { id: row.id };
  };
