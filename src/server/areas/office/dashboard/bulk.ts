// Each of these runs within `editAccounts`, and logs one entry for each customer, as the single action does.
import { dayOf } from '../../../../common/days';
import { fullName } from '../../../../common/german';
import type { Outcome, Skipped } from '../../../../contracts/office/need-actions';
import { DAYS_TO_RESPOND } from '../../../../contracts/office/needs';
import { DAY } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { invitationMail, mailCanLeave } from '../../accounts/mails';
import { mailWriter } from '../../messaging/compose';
import { receiptFor } from '../../messaging/mail-server';
import { queueMails } from '../../messaging/outbox';
import { recordEntries, yesOrNo, type NewEntry } from '../../site/audit/entries';
import { INVITATION_QUEUED } from '../audit-actions';
import { hasAddress } from './needs';
import { putOff } from './put-off';

type Obstacle = Skipped['reason'] | false;

/** Splits the named customers into those for whom an action can be done, and the others with their reasons. */
export async function splitByObstacle(trx: Db, ids: number[], obstacleOf: (user: User) => Obstacle = () => false) {
  const named = await trx
    .selectFrom('users')
    .selectAll()
    .where('id', 'in', ids)
    .where('type', '=', 'regular')
    .execute();
  const byId = new Map(named.map((user) => [user.id, user]));
  const users: User[] = [];
  const skipped: Skipped[] = [];
  for (const id of new Set(ids)) {
    const user = byId.get(id);
    const reason = user ? obstacleOf(user) : 'gone';
    if (reason) skipped.push({ id, name: user && fullName(user), reason });
    else if (user) users.push(user);
  }
  return { users, done: users.map(({ id }) => id), skipped };
}

const logFor = (trx: Db, ids: number[], entry: Omit<NewEntry, 'source'>, now: number) =>
  recordEntries(
    trx,
    ids.map((userId) => ({ ...entry, source: 'administrator', userId })),
    now,
  );

export async function inviteMany(services: Pick<Services, 'db' | 'config' | 'clock'>, ids: number[], actorId: number) {
  const { db: trx } = services;
  const now = services.clock();
  const recent = await trx
    .selectFrom('mails')
    .select(['user_id', 'recipient as address'])
    .where('user_id', 'in', ids)
    .where('password_link', '=', 'invitation')
    .where('status', 'not in', ['dropped', 'failed'])
    .where('created_at', '>', now - DAY)
    .execute();
  const refused = await trx.selectFrom('refused_addresses').selectAll().where('user_id', 'in', ids).execute();
  const isAmong = (rows: typeof recent, { id, email }: User) =>
    rows.some(({ user_id, address }) => user_id === id && address === email);

  const { users, done, skipped } = await splitByObstacle(trx, ids, (user) => {
    if (user.password_hash !== null) return 'has-password';
    if (isAmong(refused, user)) return 'address-refused';
    return isAmong(recent, user) && 'just-invited';
  });
  const writer = await mailWriter(trx);
  const mails = users.map((user) => ({ ...invitationMail(writer, user), bulk: 'invitation' as const }));
  const queued = await queueMails(trx, mails, now);
  const rows = done.map((id) => ({ id, key: 'never-logged-in' }));
  if (queued > 0 && (await mailCanLeave(services))) await putOff(trx, rows, DAYS_TO_RESPOND, now);
  await logFor(trx, done, { action: INVITATION_QUEUED, actorId }, now);
  return { done, skipped, mail: await receiptFor(services, queued) };
}

export async function setParcelsSent(
  trx: Db,
  ids: number[],
  sent: boolean,
  actorId: number,
  now: number,
): Promise<Outcome> {
  const { done, skipped } = await splitByObstacle(trx, ids, (user) => {
    if (user.welcome_package_sent_on !== null) return sent && 'already-sent';
    return sent ? !hasAddress(user) && 'no-address' : 'not-sent';
  });
  const columns = { welcome_package_sent_on: sent ? dayOf(now) : null, welcome_package_sent_by: sent ? actorId : null };
  if (done.length > 0) await trx.updateTable('users').set(columns).where('id', 'in', done).execute();
  const changes = [{ field: 'Willkommenspaket verschickt', from: yesOrNo(!sent), to: yesOrNo(sent) }];
  await logFor(trx, done, { action: 'Konto bearbeitet', actorId, changes }, now);
  return { done, skipped };
}
