import { sql, type ExpressionBuilder } from 'kysely';
import { nameOfPackage } from '../../../../common/package-name';
import type { CustomerRequest } from '../../../../contracts/coaching/requests';
import { HOUR, isoTime } from '../../../platform/clock';
import type { Db, Tables, User } from '../../../platform/db/schema';
import { isAssistant } from '../../../platform/roles';
import { referTo } from '../../learning/course/person';
import { accessesOf } from '../../membership/audience';
import { grantUpgrade } from '../../membership/change-package';
import {
  memberIn,
  readMember,
  readMembers,
  readRules,
  termEndAfter,
  type Member,
  type MembershipChange,
} from '../../membership/members';
import { packageOf, type Rules } from '../../membership/model';
import type { PackageDetails } from '../../../../contracts/content/content';
import { userById } from '../../accounts/accounts';
import { type Catalog, packageById, readCatalog } from '../../content/catalog/catalog';
import { readRequestMessages } from './messages';

const PROMISED_WITHIN = 48 * HOUR;

export const isPending = (eb: ExpressionBuilder<Tables, 'requests'>) =>
  eb.or([eb('requests.status', '=', 'open'), eb.and({ 'requests.kind': 'upgrade', 'requests.status': 'answered' })]);

export const allRequests = (db: Db) => db.selectFrom('requests');

/** Those that a member of staff may learn of. An upgrade is about money, and so not for an assistant. */
export const requestsFor = (db: Db, staff: User) =>
  isAssistant(staff) ? allRequests(db).where('requests.kind', '=', 'support') : allRequests(db);

/** By the customer's last message. */
export const latestFirst = (requests: ReturnType<typeof allRequests>) =>
  requests.orderBy(sql`coalesce(followed_up_at, created_at)`, 'desc').orderBy('id', 'desc');

export const packageIdsIn = (db: Db, programmeId: number) =>
  db.selectFrom('packages').select('id').where('programme_id', '=', programmeId);

export function upgradesFor(catalog: Catalog, user: Member): PackageDetails[] {
  // She has bought a held package already, and needs only to pay its instalment.
  const { rank, programmeId } = packageById(catalog, user.heldPackageId ?? user.packageId).details;
  return catalog.packages
    .map(({ details }) => details)
    .filter((details) => details.active && details.programmeId === programmeId && details.rank > rank);
}

/** Whether a closed request can be opened again. An upgrade must still be her latest wish, and one that she can get. */
export async function canReopen(db: Db, id: number, now: number): Promise<boolean> {
  const request = await allRequests(db).selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (request.kind === 'support') return true;
  if (!request.package_id) return false;
  const catalog = await readCatalog(db);
  const wanted = packageById(catalog, request.package_id).details;
  const newer = await allRequests(db)
    .select('id')
    .where((eb) => eb.and({ user_id: request.user_id, kind: 'upgrade' }))
    .where('id', '>', id)
    .where('package_id', 'in', packageIdsIn(db, wanted.programmeId))
    .executeTakeFirst();
  if (newer) return false;
  const user = await readMember(db, await userById(db, request.user_id), now);
  return upgradesFor(catalog, memberIn(user, wanted.programmeId)).includes(wanted);
}

/** After a change of package, a pending request that the new one fulfils counts as accepted. */
export async function settleUpgradeRequests(trx: Db, { before, after }: MembershipChange, rules: Rules): Promise<void> {
  for (const { programmeId, packageId } of accessesOf(after)) {
    if (!before || accessesOf(before).some((had) => had.packageId === packageId)) continue;
    await trx
      .updateTable('requests')
      .set({ status: 'accepted' })
      .where('user_id', '=', after.id)
      .where('status', 'in', ['open', 'answered'])
      .where('package_id', 'in', packageIdsIn(trx, programmeId).where('rank', '<=', packageOf(rules, packageId).rank))
      .execute();
  }
}

/** In the order of `chosen`. */
export async function readRequests(
  db: Db,
  chosen: ReturnType<typeof allRequests>,
  now: number,
): Promise<CustomerRequest[]> {
  const rules = await readRules(db, now);
  const rows = await chosen.selectAll().execute();
  const users = await db.selectFrom('users').selectAll().where('id', 'in', chosen.select('user_id')).execute();
  const messagesOf = await readRequestMessages(db, chosen);
  const usersById = new Map((await readMembers(db, users, rules)).map((user) => [user.id, user]));
  const nameOf = (packageId: number) => nameOfPackage(packageOf(rules, packageId));

  return rows.flatMap((row) => {
    const { id, kind, theme, message, status, created_at, user_id, package_id, from_package_id } = row;
    const user = usersById.get(user_id);
    if (!user) return [];
    const upgrade = package_id && {
      programmeId: packageOf(rules, package_id).programmeId,
      from: nameOf(from_package_id),
      to: nameOf(package_id),
      termEnd: termEndAfter(grantUpgrade(package_id), user, rules, packageOf(rules, package_id).programmeId),
    };
    const messages = messagesOf(row);
    const waitingSince = messages.find((each) => each.id === row.waiting_from)?.createdAt ?? isoTime(created_at);
    return {
      id,
      kind,
      message,
      status,
      theme: upgrade ? `Wechsel zu ${upgrade.to}` : theme,
      from: referTo(user),
      pending: status === 'open' || (kind === 'upgrade' && status === 'answered'),
      createdAt: isoTime(created_at),
      waitingSince,
      dueAt: isoTime(Date.parse(waitingSince) + PROMISED_WITHIN),
      upgrade: upgrade || undefined,
      replies: messages.filter(({ fromCoach }) => fromCoach),
      messages,
    };
  });
}

export const readRequestsOf = (db: Db, userId: number, now: number) =>
  readRequests(db, latestFirst(allRequests(db).where('user_id', '=', userId)), now);
