import type { MailSettings } from '../../../contracts/messaging/mail';
import type { ListedMail } from '../../../contracts/messaging/outbox';
import { isoTime } from '../../platform/clock';
import type { Db, User } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { readStored } from '../site/settings/store';
import { readHourlyLimit, readMailServer, readServerState } from './mail-server';
import type { MailFilter } from './outbox';
import { presentRecipient, readCoachAddresses } from './recipients';
import { readServerRecord, slowedTo, type ServerRecord } from './server-record';

const MOST_LISTED = 200;

/** A provider's limit only slows the mails. Any other problem of the server is one of each mail that waits. */
const troubleOf = (record: ServerRecord | undefined) =>
  record?.problem && record.problem !== 'too-many' ? record : undefined;

/** Matches mails that have failed or are held up, and that were neither delivered nor discarded since. */
const isTroubled =
  (serverTrouble: ServerRecord | undefined): MailFilter =>
  (eb) =>
    eb.and([
      eb('status', 'in', ['queued', 'failed']),
      ...(serverTrouble ? [] : [eb.or([eb('status', '=', 'failed'), eb('problem', '=', 'deferred')])]),
    ]);

async function listed(db: Db, ids: { id: number }[], serverTrouble: ServerRecord | undefined): Promise<ListedMail[]> {
  const rows = await db
    .selectFrom('mails')
    .leftJoin('users', 'users.id', 'mails.user_id')
    .select(['mails.id', 'recipient', 'subject', 'mails.status', 'mails.created_at', 'problem', 'last_error'])
    .select(['to_coach', 'is_support', 'claim', 'password_link', 'bulk_kind', 'users.email'])
    .where('mails.id', 'in', [0, ...ids.map(({ id }) => id)])
    .orderBy('mails.id', 'desc')
    .execute();
  const coachAddresses = await readCoachAddresses(db);
  return rows.map((row) => {
    const heldBy = row.status === 'queued' ? serverTrouble : undefined;
    const isYetToGo = row.status === 'queued' || row.status === 'written';
    return {
      id: row.id,
      to: isYetToGo ? presentRecipient(row, row.email ?? undefined, coachAddresses) : row.recipient,
      subject: row.subject,
      status: row.status,
      createdAt: isoTime(row.created_at),
      problem: heldBy?.problem ?? row.problem ?? undefined,
      detail: heldBy?.detail ?? row.last_error ?? undefined,
    };
  });
}

export const listOne = async (db: Db, id: number) => (await listed(db, [{ id }], undefined))[0];

const newest = (db: Db, which: MailFilter, count: number) =>
  db.selectFrom('mails').select('id').where(which).orderBy('id', 'desc').limit(count).execute();

export async function readOutbox(services: Services): Promise<Record<'troubled' | 'others', ListedMail[]>> {
  const { db } = services;
  const trouble = troubleOf(await readServerRecord(services));
  const troubledIds = db.selectFrom('mails').select('id').where(isTroubled(trouble));
  return {
    troubled: await listed(db, await newest(db, isTroubled(trouble), MOST_LISTED), trouble),
    // Asked by id, so that the index decides and no body of ten thousand held mails is read.
    others: await listed(db, await newest(db, (eb) => eb('id', 'not in', troubledIds), MOST_LISTED), trouble),
  };
}

/** Also those that went to an address that she had before. */
export async function latestMailsTo(services: Services, user: User, count: number): Promise<ListedMail[]> {
  const ids = await newest(services.db, (eb) => eb.and({ user_id: user.id, to_coach: 0 }), count);
  return listed(services.db, ids, troubleOf(await readServerRecord(services)));
}

export async function readMailSettings(services: Services): Promise<MailSettings> {
  const { db, config, clock } = services;
  const { password, ...server } = await readMailServer(db);
  const record = await readServerRecord(services);
  const { troubled } = await db
    .selectFrom('mails')
    .select((eb) => eb.fn.countAll<number>().as('troubled'))
    .where(isTroubled(troubleOf(record)))
    .executeTakeFirstOrThrow();
  const test = await readStored(db, { mailTestFailed: false, mailTestLoginRefused: false });
  const serverState = await readServerState(services);
  const hasTestMetRefusal = test.mailTestFailed && test.mailTestLoginRefused && serverState === 'failing';
  return {
    ...server,
    hasPassword: password !== '',
    isLoginRefused: record?.problem === 'login' || hasTestMetRefusal,
    hourlyLimit: await readHourlyLimit(db),
    slowedTo: record && slowedTo(record, clock()),
    serverState,
    delivery: config.smtpUrl ? 'environment' : server.host ? 'settings' : 'files',
    troubled,
    testFailed: test.mailTestFailed,
  };
}
