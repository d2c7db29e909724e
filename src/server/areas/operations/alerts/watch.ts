import { wallClockAt } from '../../../../common/days';
import type { Alert } from '../../../../contracts/operations/alerts';
import { DAY, HOUR } from '../../../platform/clock';
import { readDataFault } from '../../../platform/data-faults';
import type { Db } from '../../../platform/db/schema';
import { isDiskFull } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { MailChecks } from '../../messaging/claims';
import { readLetterhead } from '../../messaging/delivery';
import { mailDelivery } from '../../messaging/mail-server';
import { queueMails } from '../../messaging/outbox';
import { readCoachAddresses } from '../../messaging/recipients';
import { type SmtpServer, openSmtp } from '../../messaging/transport';
import { readSettings } from '../../site/settings/settings';
import { readStored, editSettings, writeStored } from '../../site/settings/store';
import { readAlerts } from './alerts';
import { letterAbout } from './letter';

declare module '../../messaging/claims' {
  interface MailClaims {
    alerts: { queuedAt: number };
  }
}

interface Told {
  queuedAt: number;
  /** When it was queued, or last handed to the mail server. */
  at: number;
  kinds: Alert['kind'][];
}

const NOTHING_TOLD: Told = { queuedAt: 0, at: 0, kinds: [] };

/**
 * A mail holds back the next for a day. So one without an urgent alert leaves just after the night's backups, and the
 * next night's failure hardly waits.
 */
const MILD_HOURS = { from: '05:00', until: '07:00' };

const readTold = async (db: Db) => (await readStored(db, { toldAlerts: NOTHING_TOLD })).toldAlerts;

function isMailDue(alerts: Alert[], told: Told, now: number): boolean {
  // A time in the future was noted under a wrong clock, and must not keep her from being told.
  const age = told.at > now + HOUR ? Infinity : now - told.at;
  if (alerts.some(({ urgent }) => urgent)) return age >= DAY;
  const { time } = wallClockAt(now);
  if (time < MILD_HOURS.from || time >= MILD_HOURS.until) return false;
  return alerts.some(({ kind }) => age >= (told.kinds.includes(kind) ? 7 * DAY : DAY));
}

/** The mail is written anew when it is sent, and dropped if all is well by then or a newer one waits. */
export const alertMailChecks = (services: Services): MailChecks => ({
  async alerts({ queuedAt }) {
    const { db, config, clock } = services;
    const alerts = await readAlerts(services);
    const isWanted = await editSettings(db, async (trx) => {
      if (alerts.length === 0 || (await readTold(trx)).queuedAt !== queuedAt) return false;
      await writeStored(trx, { toldAlerts: { queuedAt, at: clock(), kinds: alerts.map(({ kind }) => kind) } });
      return true;
    });
    return isWanted && letterAbout(alerts, await readSettings(db), config.baseUrl);
  },
});

async function readWayToCoach(services: Services) {
  const { db } = services;
  return {
    ...(await mailDelivery(services)),
    addresses: (await readCoachAddresses(db)).coach,
    settings: await readSettings(db),
    told: await readTold(db),
  };
}
type WayToCoach = Awaited<ReturnType<typeof readWayToCoach>>;

function queueAlertMail({ db, clock, config }: Services, alerts: Alert[], way: WayToCoach): Promise<void> {
  return editSettings(db, async (trx) => {
    const now = clock();
    // Another instance may have been quicker.
    if (!isMailDue(alerts, await readTold(trx), now)) return;
    await writeStored(trx, { toldAlerts: { queuedAt: now, at: now, kinds: alerts.map(({ kind }) => kind) } });
    const mail = { ...letterAbout(alerts, way.settings, config.baseUrl), userId: undefined, toCoach: true };
    const claim = { kind: 'alerts', queuedAt: now } as const;
    await queueMails(
      trx,
      way.addresses.map((to) => ({ ...mail, to, claim })),
      now,
    );
  });
}

async function sendPastQueue(services: Services, alerts: Alert[], server: SmtpServer, way: WayToCoach) {
  const { academyName: name, accentColor: accent } = way.settings;
  const letterhead = await readLetterhead(services).catch(() => ({ name, accent }));
  const connection = await openSmtp(server);
  const letter = letterAbout(alerts, way.settings, services.config.baseUrl);
  try {
    const failures = [];
    for (const to of way.addresses) failures.push(await connection.send({ ...letter, from: way.from, to, letterhead }));
    // A wrong password is not tried again every few minutes.
    return failures.some((failure) => !failure || failure.problem === 'login');
  } finally {
    connection.close();
  }
}

/** Returns the work that mails the coach her alerts, once a day at most. */
export function alertWatch(services: Services): () => Promise<void> {
  const { clock } = services;
  let seenBefore: Alert['kind'][] = [];
  /** Remembered for the day on which the database can no longer tell it. */
  let way: WayToCoach | undefined;
  let toldPastQueue = NOTHING_TOLD;

  return async () => {
    way = await readWayToCoach(services).catch((error: unknown) => {
      if (!way) throw error;
      return way;
    });
    const alerts = await readAlerts(services);
    // After a start, the night's work first gets the time to catch up.
    const lasting = alerts.filter(({ kind }) => seenBefore.includes(kind));
    seenBefore = alerts.map(({ kind }) => kind);
    if (!way.server || ![way.told, toldPastQueue].every((told) => isMailDue(lasting, told, clock()))) return;

    try {
      if (!readDataFault(services)) {
        await queueAlertMail(services, alerts, way);
        return;
      }
    } catch (error) {
      if (!isDiskFull(error)) throw error;
    }
    if (await sendPastQueue(services, alerts, way.server, way))
      toldPastQueue = { queuedAt: 0, at: clock(), kinds: seenBefore };
  };
}
