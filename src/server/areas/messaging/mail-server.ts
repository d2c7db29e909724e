import { isDeepStrictEqual } from 'node:util';
import type { MailProblem, MailReceipt, MailServer, MailServerState } from '../../../contracts/messaging/mail';
import type { Db } from '../../platform/db/schema';
import type { Mail, SmtpServer } from './transport';
import type { Services } from '../../platform/services';
import { readSettings } from '../site/settings/settings';
import { editSettings, readStored, writeStored } from '../site/settings/store';

export type StoredMailServer = MailServer & { password: string };

const unset: StoredMailServer = {
  host: '',
  port: 587,
  security: 'starttls',
  username: '',
  password: '',
  senderName: '',
  senderEmail: '',
};

export const readMailServer = async (db: Db) => (await readStored(db, { mailServer: unset })).mailServer;

/** What is known about the server holds until something changes that it could refuse. */
export async function writeMailServer(db: Db, mailServer: StoredMailServer): Promise<void> {
  const isSame = isDeepStrictEqual(mailServer, { ...(await readMailServer(db)), senderName: mailServer.senderName });
  await writeStored(db, { mailServer, mailTestFailed: false, ...(!isSame && { mailServerState: 'untested' }) });
}

/** The coach's limit, which also holds for SMTP_URL. Null if she has set none. */
export const readHourlyLimit = async (db: Db) =>
  (await readStored<{ mailsPerHour: number | null }>(db, { mailsPerHour: null })).mailsPerHour;

export const writeHourlyLimit = (db: Db, mailsPerHour: number | null) => writeStored(db, { mailsPerHour });

export const noteTestMail = (db: Db, problem: MailProblem | undefined) =>
  writeStored(db, { mailTestFailed: problem !== undefined, mailTestLoginRefused: problem === 'login' });

/** The SMTP server and the sender to use. Without a `server`, mails are written to files. */
export async function mailDelivery({
  db,
  config,
}: Pick<Services, 'db' | 'config'>): Promise<{ server?: SmtpServer; from: Mail['from'] }> {
  const stored = await readMailServer(db);
  const { supportEmail, academyName } = await readSettings(db);
  const address = stored.senderEmail || supportEmail || `academy@${new URL(config.baseUrl).hostname}`;
  const from = config.mailFrom ?? { name: stored.senderName || academyName, address };
  if (config.smtpUrl) return { server: { url: config.smtpUrl }, from };
  return { server: stored.host ? stored : undefined, from };
}

export async function readServerState({ db, config }: Pick<Services, 'db' | 'config'>): Promise<MailServerState> {
  if (!config.smtpUrl && !(await readMailServer(db)).host) return 'none';
  return (await readStored<{ mailServerState: MailServerState }>(db, { mailServerState: 'untested' })).mailServerState;
}

/** Records how an attempt to send ended, unless the coach has entered other settings meanwhile. */
export async function noteAttempt(services: Services, used: SmtpServer, state: 'working' | 'failing'): Promise<void> {
  if ((await readServerState(services)) === state) return;
  await editSettings(services.db, async (trx) => {
    const { server } = await mailDelivery({ ...services, db: trx });
    if (isDeepStrictEqual(server, used)) await writeStored(trx, { mailServerState: state });
  });
}

/** The answer of a call that has queued mails. Inside a transaction, pass that as `db`. */
export const receiptFor = async (services: Pick<Services, 'db' | 'config'>, queued: number): Promise<MailReceipt> => ({
  queued,
  serverState: await readServerState(services),
});
