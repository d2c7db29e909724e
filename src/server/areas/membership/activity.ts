import { daysBetween, laterDay } from '../../../common/days';
import type { CustomerStatus } from '../../../contracts/fields';
import type { Db } from '../../platform/db/schema';
import { rememberedDayOf } from '../../platform/wall-clock';
import { usersInPieces } from '../accounts/accounts';
import type { Access, Membership } from './access';
import { readMembers, readMemberships, readRules, type Member } from './members';

const INACTIVE_AFTER_DAYS = 14;

/** Customers and administrators, with other requests answered between the pieces. */
export async function* membersInPieces(db: Db, now: number): AsyncGenerator<Member[]> {
  const rules = await readRules(db, now);
  for await (const users of usersInPieces(db.selectFrom('users').selectAll()))
    yield await readMembers(db, users, rules);
}

export async function readAllMembers(db: Db, now: number): Promise<Member[]> {
  const members: Member[] = [];
  for await (const piece of membersInPieces(db, now)) members.push(...piece);
  return members;
}

/** Whether she has this status in any of her programmes. */
export const hasStatus = ({ status, elsewhere }: Membership, wanted: CustomerStatus): boolean =>
  status === wanted || elsewhere.some((access) => access.status === wanted);

/** Somebody who is active in any programme counts as active. `activeIn` is by programme id. */
export async function countCustomers(db: Db, now: number) {
  const rules = await readRules(db, now);
  const customers = db.selectFrom('users').select(['id', 'type', 'created_at']).where('type', '=', 'regular');
  const counts = { active: 0, completed: 0, activeIn: new Map<number, number>() };
  function count({ status, programmeId }: Access): void {
    if (status === 'active') counts.activeIn.set(programmeId, (counts.activeIn.get(programmeId) ?? 0) + 1);
  }
  for await (const users of usersInPieces(customers)) {
    const lookUp = await readMemberships(db, users, rules);
    for (const user of users) {
      const membership = lookUp(user);
      if (!membership) continue;
      counts[hasStatus(membership, 'active') ? 'active' : 'completed'] += 1;
      count(membership);
      membership.elsewhere.forEach(count);
    }
  }
  return counts;
}

/** The customer is active and has access, within her term. */
export const isUnderWay = ({ status, barrier, term }: Access, today: string): boolean =>
  status === 'active' && !barrier && term.start <= today && term.daysLeft >= 0;

/**
 * The day since which she has been away, once that is long. Only her own use of the academy counts, and neither a pause
 * nor the time up to `endOfWait`, the day on which her next module opens.
 */
export function inactiveSince(
  access: Access,
  lastActiveAt: number | null,
  today: string,
  endOfWait = '',
): string | undefined {
  if (lastActiveAt === null || !isUnderWay(access, today)) return undefined;
  const since = [access.term.start, access.resumedOn ?? '', endOfWait].reduce(laterDay, rememberedDayOf(lastActiveAt));
  return daysBetween(since, today) >= INACTIVE_AFTER_DAYS ? since : undefined;
}
