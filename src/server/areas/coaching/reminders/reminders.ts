import { dayOf } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import { reminderKinds, reminderSettings, type ReminderKind } from '../../../../contracts/coaching/reminders';
import { DAY } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { pacedMap } from '../../../platform/pace';
import type { Services } from '../../../platform/services';
import { readCatalog } from '../../content/catalog/catalog';
import { endOfWait } from '../../learning/release/waiting';
import { inactiveSince, membersInPieces } from '../../membership/activity';
import { programmeToLink } from '../../membership/audience';
import { readMember, type Member } from '../../membership/members';
import { packageWithProgramme } from '../../membership/names';
import { dashboardButton, mailWriter } from '../../messaging/compose';
import { queueInBatches, type OutgoingMail } from '../../messaging/outbox';
import { readProgressSummaries } from '../../learning/progress/summaries';
import { readSettings } from '../../site/settings/settings';
import { isDaytime } from './daytime';
import { callReminderFinder, callReminderParts } from './call-reminders';
import { isSameEnding, remindersFor } from './due';
import { unsubscribeLinker } from './unsubscribe';

/**
 * A customer gets at most one reminder of a programme's end within this time, even if a short pause or extension moves
 * the end.
 */
const TERM_END_REPEATS_AFTER = 21 * DAY;

const mailNames = { call: 'callReminder', inactivity: 'inactivityReminder', 'term-end': 'termEndReminder' } as const;

const idsOf = (reminders: { user: Member }[]) => [...new Set(reminders.map(({ user }) => user.id))];

export async function switchedOnKinds(db: Db): Promise<ReminderKind[]> {
  const settings = await readSettings(db);
  return reminderKinds.filter((kind) => settings[reminderSettings[kind]]);
}

/**
 * The reminders that are due, switched on and wanted by these customers. It is asked before queueing, and again before
 * sending.
 */
async function dueReminders(db: Db, users: Member[], now: number) {
  const callRemindersFor = await callReminderFinder(db, now);
  const kinds = await switchedOnKinds(db);
  const today = dayOf(now);
  const candidates = users.flatMap((user) =>
    [...callRemindersFor(user), ...remindersFor(user, today)]
      .filter(({ kind }) => kinds.includes(kind))
      .map((reminder) => ({ user, ...reminder })),
  );
  if (candidates.length === 0) return [];

  const unwanted = await db
    .selectFrom('unwanted_reminders')
    .selectAll()
    .where('user_id', 'in', idsOf(candidates))
    .execute();
  const optOuts = new Set(unwanted.map(({ user_id, kind }) => `${user_id} ${kind}`));
  return candidates.filter(({ user, kind }) => !optOuts.has(`${user.id} ${kind}`));
}
type DueReminder = Awaited<ReturnType<typeof dueReminders>>[number];

/**
 * The SQL pattern for the occasions of inactivity reminders. They are kept for good, because an absence can last for
 * years and must be mentioned only once.
 */
export const INACTIVITY_OCCASIONS = 'inactivity:%';

/**
 * Leaves out reminders that were sent already, and inactivity reminders for customers who have nothing left to watch
 * or have been waiting for it. She gets one such reminder, however many of her programmes lead to it.
 */
async function worthSending(db: Db, due: DueReminder[], now: number): Promise<DueReminder[]> {
  if (due.length === 0) return [];
  const rows = await db
    .selectFrom('mail_occasions')
    .selectAll()
    .where('user_id', 'in', idsOf(due))
    .where((eb) =>
      eb.or([eb('created_at', '>', now - TERM_END_REPEATS_AFTER), eb('occasion', 'like', INACTIVITY_OCCASIONS)]),
    )
    .execute();
  const earlier = groupBy(rows, (row) => row.user_id);
  const unsent = due.filter(
    ({ occasion, user }) =>
      !earlier.get(user.id)?.some((row) => row.occasion === occasion || isSameEnding(row.occasion, occasion)),
  );
  if (!unsent.some(({ kind }) => kind === 'inactivity')) return unsent;
  const progressOf = await readProgressSummaries(
    db,
    await readCatalog(db),
    unsent.map(({ user }) => user),
  );
  const absent = new Set<number>();
  return unsent.filter(({ kind, user }) => {
    if (kind !== 'inactivity') return true;
    if (absent.has(user.id)) return false;
    const progress = progressOf(user);
    const waitedUntil = endOfWait(progress, user, user.enrolments);
    if (progress.current !== undefined && inactiveSince(user, user.last_active_at, user.today, waitedUntil))
      absent.add(user.id);
    return absent.has(user.id);
  });
}

async function mailsFor({ db, config }: Services, due: DueReminder[]): Promise<OutgoingMail[]> {
  const writer = await mailWriter(db);
  const catalog = await readCatalog(db);
  const { meetingUrl } = await readSettings(db);
  const unsubscribeLinks = await unsubscribeLinker(db, config.baseUrl);

  return pacedMap(due, ({ kind, occasion, user, call }) => {
    const ofCall = call && callReminderParts(call, meetingUrl);
    const mail = writer.toCustomer(user, ofCall?.name ?? mailNames[kind], {
      values: ofCall?.values ?? {
        ende: formatDay(user.term.end),
        paket: packageWithProgramme(catalog, user.packageId),
      },
      button: ofCall?.button ?? dashboardButton(config.baseUrl, programmeToLink(user, user.programmeId)),
      unsubscribe: unsubscribeLinks(user.id, kind),
    });
    return { ...mail, occasion, bulk: 'reminder' };
  });
}

/**
 * Queues the reminders that are due. Any instance may run this at any time, because the outbox takes only one mail per
 * customer and occasion.
 */
export async function queueReminders(services: Services): Promise<void> {
  const { db, clock } = services;
  if ((await switchedOnKinds(db)).length === 0) return;
  const now = clock();
  const isDay = isDaytime(now);

  for await (const members of membersInPieces(db, now)) {
    const timely = (await dueReminders(db, members, now)).filter(({ kind }) => isDay || kind === 'call');
    const unsent = await worthSending(db, timely, now);
    if (unsent.length > 0) await queueInBatches(services, await mailsFor(services, unsent));
  }
}

export async function isReminderStillDue({ db, clock }: Services, mail: Row<'mails'>): Promise<boolean> {
  const user = await db.selectFrom('users').selectAll().where('id', '=', mail.user_id).executeTakeFirst();
  if (!user) return false;
  const due = await dueReminders(db, [await readMember(db, user, clock())], clock());
  return due.some(({ occasion }) => occasion === mail.occasion);
}
