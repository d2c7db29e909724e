import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { flag } from '../../platform/db/columns';
import type { Db, Row } from '../../platform/db/schema';
import { sha256 } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { saysTooMany, withoutAddresses, type ServerProblem } from './failures';
import { mailDelivery, readHourlyLimit } from './mail-server';
import { estimateProviderLimit } from './pace';
import type { SmtpServer } from './transport';

/** What the queue has learnt about its server. All instances share it, and other settings begin a new one. */
export type ServerRecord = Row<'mail_servers'>;

const FIRST_PAUSE = 5 * SECOND;
const FIRST_PAUSE_AFTER_TOO_MANY = 15 * SECOND;
const LONGEST_PAUSE = 10 * MINUTE;

const UNTROUBLED = { problem: null, detail: null, since: 0, paused_until: 0, stopped: 0, refusals: 0 } as const;

/** It must notice another password in SMTP_URL, and is cut short so that a backup tells next to nothing about that. */
function fingerprintOf(server: SmtpServer): string {
  const parts =
    'url' in server ? [server.url] : [server.host, server.port, server.security, server.username, server.password];
  return sha256(JSON.stringify(parts)).slice(0, 3);
}

export async function readRecordOf(db: Db, server: SmtpServer): Promise<ServerRecord> {
  const fingerprint = fingerprintOf(server);
  const stored = await db
    .selectFrom('mail_servers')
    .selectAll()
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  return stored ?? { fingerprint, ...UNTROUBLED, slowed_to: null, slowed_until: 0 };
}

/** Undefined without a mail server. */
export async function readServerRecord(services: Pick<Services, 'db' | 'config'>): Promise<ServerRecord | undefined> {
  const { server } = await mailDelivery(services);
  return server && readRecordOf(services.db, server);
}

export async function changeRecord(db: Db, { fingerprint }: ServerRecord, changes: Partial<ServerRecord>) {
  await db.deleteFrom('mail_servers').where('fingerprint', '!=', fingerprint).execute();
  await db
    .insertInto('mail_servers')
    .values({ ...changes, fingerprint })
    .onConflict((conflict) => conflict.column('fingerprint').doUpdateSet(changes))
    .execute();
}

/** When the pause ends. One that lies further ahead than any can was set by a wrong clock, and is over. */
export function pauseEnd({ stopped, paused_until }: ServerRecord, now: number): number {
  if (stopped) return Infinity;
  return paused_until > now + LONGEST_PAUSE + MINUTE ? now : Math.max(now, paused_until);
}

/** The limit that the provider's refusals have taught, while it lasts. */
export const slowedTo = ({ slowed_to, slowed_until }: ServerRecord, now: number): number | undefined =>
  slowed_to !== null && now < slowed_until && slowed_until <= now + DAY + MINUTE ? slowed_to : undefined;

/** The lower of the coach's limit and the provider's. */
export async function limitInForce(db: Db, record: ServerRecord, now: number): Promise<number | undefined> {
  const limit = Math.min((await readHourlyLimit(db)) ?? Infinity, slowedTo(record, now) ?? Infinity);
  return limit === Infinity ? undefined : limit;
}

/** Nothing is known about a time in which no mail was tried. */
const isOngoing = ({ problem, since, paused_until }: ServerRecord, now: number) =>
  problem !== null && since <= now && (problem === 'login' || now < paused_until + 2 * HOUR);

export const outlastsHourlyLimit = ({ problem, since }: ServerRecord, now: number): boolean =>
  problem === 'too-many' && now - since >= 2 * HOUR;

/** Gives their places back to the mails that stepped aside so that the server could be tried with another. */
async function restoreOrder(db: Db): Promise<void> {
  await db
    .updateTable('mails')
    .set({ due_at: 0, problem: null, last_error: null })
    .where('status', '=', 'queued')
    .where('problem', '!=', 'deferred')
    .execute();
}

/** Holds up every mail for a third of the time that the trouble has lasted, or for good after a refused login. */
export function pauseQueue({ db, clock }: Services, record: ServerRecord, problem: ServerProblem, words: string) {
  const detail = withoutAddresses(words);
  const now = clock();
  const isSameTrouble = isOngoing(record, now) && (problem === 'too-many') === (record.problem === 'too-many');
  const since = isSameTrouble ? record.since : now;
  const shortest = problem === 'too-many' ? FIRST_PAUSE_AFTER_TOO_MANY : FIRST_PAUSE;
  const paused_until = now + Math.round(Math.min(Math.max((now - since) / 3, shortest), LONGEST_PAUSE));
  return changeRecord(db, record, { problem, detail, since, paused_until, stopped: flag(problem === 'login') });
}

/** Only now that the provider takes mail again is it known over which time it counts. */
async function slowingAfter(db: Db, record: ServerRecord, now: number): Promise<Partial<ServerRecord>> {
  if (record.problem !== 'too-many' || !isOngoing(record, now)) return {};
  const isCertain = saysTooMany(record.detail ?? '');
  const before = await limitInForce(db, record, now);
  const slowed_to = await estimateProviderLimit(db, { refusedAt: record.since, now, before, isCertain });
  // A bare "try again later" may as well have been an outage.
  return slowed_to ? { slowed_to, slowed_until: now + (isCertain ? DAY : HOUR) } : {};
}

/** The server has taken a mail, which ends any pause and counts against the limit. */
export async function noteAccepted(trx: Db, record: ServerRecord, now: number): Promise<void> {
  if (record.problem || record.refusals > 0)
    await changeRecord(trx, record, { ...UNTROUBLED, ...(await slowingAfter(trx, record, now)) });
  if (record.problem) await restoreOrder(trx);
  await trx.insertInto('mail_sendings').values({ sent_at: now }).execute();
}

/** Grants one try at once, also after a refused login. The problem stands until that try has succeeded. */
export async function liftPause({ db, config, clock }: Services): Promise<void> {
  const record = await readServerRecord({ db, config });
  if (!record?.problem) return;
  await changeRecord(db, record, { stopped: 0, paused_until: clock() });
  await restoreOrder(db);
}

/** What the former settings were refused for says nothing about those just saved. */
export async function forgetTrouble({ db, config }: Services, { alsoSlowing }: { alsoSlowing: boolean }) {
  const record = await readServerRecord({ db, config });
  if (record) await changeRecord(db, record, { ...UNTROUBLED, ...(alsoSlowing && { slowed_to: null }) });
}
