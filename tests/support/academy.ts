import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { buildAcademy } from '../../src/server/app';
import { issueLink } from '../../src/server/areas/accounts/one-time-links';
import { alertWatch } from '../../src/server/areas/operations/alerts/watch';
import { backUpNightly } from '../../src/server/areas/operations/backups/schedule';
import { queueBookingReminders } from '../../src/server/areas/coaching/booking/reminders';
import { queueModuleMails } from '../../src/server/areas/coaching/reminders/module-mails';
import { queueReminders } from '../../src/server/areas/coaching/reminders/reminders';
import { encodingLanes } from '../../src/server/areas/content/encoding/jobs';
import { DAY } from '../../src/server/platform/clock';
import { readConfig } from '../../src/server/platform/config';
import { runDueJobs } from '../../src/server/platform/jobs/worker';
import { openServices } from '../../src/server/platform/services';
import { addCustomer, createClient, logIn, setUpCoach, type Member } from './client';
import { addCourse } from './course';
import { freshDatabaseUrl, freshPlace } from './database';
import { startSmtp, tokenIn } from './smtp';

export const BASE_URL = 'http://academy.example.org';

/** A real server on an empty database, with a clock that moves only when told. An error in its log fails the test. */
export async function startEmptyAcademy(settings = {}) {
  const env = { BASE_URL, ...('DATA_DIR' in settings ? {} : await freshPlace()), ...settings } as any;
  env.DATABASE_URL ??= await freshDatabaseUrl();
  let now = Date.parse('2027-03-09T17:42:00Z');
  let clockError = 0;
  const loggedErrors: string[] = [];
  const log = pino({ level: 'error' }, { write: (line) => loggedErrors.push(line) });

  const services = await openServices(readConfig(env), { clock: () => now + clockError, steadyClock: () => now, log });
  // No test here cuts the power, so SQLite need not wait for the disk.
  if (!env.DATABASE_URL) await sql`pragma synchronous = off`.execute(services.db);
  const { http, lanes, contracts, auditActions, sweep } = await buildAcademy(services);
  const url = await http.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(async () => {
    http.server.closeAllConnections();
    await http.close();
    await services.db.destroy();
    expect(loggedErrors).toEqual([]);
  });

  async function work(chosen) {
    for (let count = 1; count > 0;) {
      count = 0;
      for (const lane of chosen) count += await runDueJobs(services, lane, new AbortController().signal);
    }
  }

  return {
    url,
    /** Starts a second instance of the same academy. */
    env,
    services,
    db: services.db,
    /** A test that expects errors takes them out. */
    loggedErrors,
    dataDir: env.DATA_DIR,
    contracts,
    auditActions,
    sweep,
    /** A test that expects errors takes them out. */
    loggedErrors,
    /** The look that the server takes every few minutes. */
    watchAlerts: alertWatch(services),
    remind: () =>
      queueReminders(services)
        .then(() => queueModuleMails(services))
        .then(() => queueBookingReminders(services)),
    guest: createClient(url),
    logIn: (username: string, password?: string) => logIn(url, username, password),
    setupToken: async () => tokenIn(await issueLink(services, 'setup')),
    /** Mail and the removal of files. */
    runJobs: () => work(lanes),
    /** Also what ffmpeg does within seconds. */
    prepareVideos: () => work([...lanes, encodingLanes(services)[0]]),
    encodeVideos: () => work([...lanes, ...encodingLanes(services)]),
    backUpNightly: () => backUpNightly(services),
    pass: (milliseconds: number) => void (now += milliseconds),
    /** Makes the date wrong by so much, while no time passes. */
    setClockError: (milliseconds: number) => void (clockError = milliseconds),
    setTime: (time: string | number) => void (now = new Date(time).getTime()),
  };
}

/** Tests move the clock by months, and an administrator's login lasts days. */
function stayingLoggedIn(first: Member, clock: () => number): Member {
  let [login, since] = [Promise.resolve(first), clock()];
  async function headers() {
    if (Math.abs(clock() - since) > 6 * DAY) [login, since] = [logIn(first.url, first.user.username), clock()];
    return { authorization: `Bearer ${(await login).jwt}` };
  }
  return { ...first, ...createClient(first.url, headers) };
}

/** The same with its coach, logged in as `admin`. */
export async function startAcademy(settings = {}) {
  const academy = await startEmptyAcademy(settings);
  const admin = stayingLoggedIn(await setUpCoach(academy.url, await academy.setupToken()), academy.services.clock);
  return { ...academy, admin, addCustomer: (username?: string, fields?) => addCustomer(admin, username, fields) };
}

/** The same with the videos of `addCourse` and a new customer. */
export async function withCourse() {
  const academy = await startAcademy();
  return { ...academy, ...(await addCourse(academy.admin)), customer: await academy.addCustomer() };
}

export async function startMailServer(options?) {
  const smtp = await startSmtp(options);
  onTestFinished(smtp.stop);
  return smtp;
}

/** The same with a mail server. `deliver` works off the queue and gives the mails that have arrived by it. */
export async function startMailingAcademy(settings = {}) {
  const smtp = await startMailServer();
  const academy = await startAcademy({ SMTP_URL: smtp.url, ...settings });
  async function deliver() {
    await academy.runJobs();
    return smtp.mails.splice(0);
  }
  return { ...academy, smtp, deliver };
}
