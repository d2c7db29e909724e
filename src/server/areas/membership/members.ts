import { dayOf } from '../../../common/days';
import { nameOfPackage } from '../../../common/package-name';
import { batchesOf } from '../../platform/db/batches';
import type { KnownRevisions } from '../../platform/db/revisions';
import type { Db, User } from '../../platform/db/schema';
import { found, refuse } from '../../platform/errors';
import { pace } from '../../platform/pace';
import type { Caller } from '../../platform/http/route';
import { isAdministrator } from '../../platform/roles';
import type { Services } from '../../platform/services';
import { packageById, readCatalog, type Catalog } from '../content/catalog/catalog';
import { readSettings } from '../site/settings/settings';
import {
  deriveAccess,
  deriveMembership,
  inProgramme,
  isClosedForPayment,
  type Access,
  type Membership,
} from './access';
import { asMember } from './as-member';
import { cachedMemberships } from './cache';
import { membershipChanged } from './changed';
import { enrol } from './commands';
import { withChanged, type Command, type Enrolment, type Rules } from './model';
import { readEnrolments, readEnrolmentsOfMany, saveEnrolments } from './store';
import { hasLapsed } from './term';

export type Member = User & Membership;

type Account = Pick<User, 'id' | 'type' | 'created_at'>;

export async function readRules(
  db: Db,
  now: number,
  revisions: KnownRevisions = {},
): Promise<Rules & { catalog: Catalog }> {
  const settings = await readSettings(db, revisions.settings);
  return { today: dayOf(now), settings, catalog: await readCatalog(db, revisions.catalog) };
}

const LARGEST_SPECIFIED = 'WildHeart Ultimate';

/** An administrator needs no enrolment. Her fields then show Ultimate, or else the oldest package, from the day her account was made. */
function withStandIn(user: Account, stored: Enrolment[], rules: Rules): Enrolment[] {
  if (stored.length > 0 || !isAdministrator(user)) return stored;
  const byAge = rules.catalog.packages.toSorted((a, b) => a.details.id - b.details.id);
  const largest = found(byAge.find(({ details }) => details.label === LARGEST_SPECIFIED) ?? byAge[0]);
  return enrol(largest.details.id, 'coach', dayOf(user.created_at))(stored, rules);
}

/** The same person with the package, term and barrier that she has in that programme. Unchanged if she is not in it. */
export function memberIn(member: Member, programmeId: number | undefined): Member {
  const access = isAdministrator(member)
    ? undefined
    : member.elsewhere.find((each) => each.programmeId === programmeId);
  if (!access) return member;
  return { ...member, ...access, elsewhere: [member, ...member.elsewhere.filter((each) => each !== access)] };
}

/** For the coach's calls that name a programme. It refuses one that she is not in. */
export function enrolledIn(member: Member, programmeId = member.programmeId): Member {
  const inIt = memberIn(member, programmeId);
  if (inIt.programmeId !== programmeId) throw refuse('not-enrolled');
  return inIt;
}

/** Nothing closes an administrator's access. */
function membershipOf(user: Account, stored: Enrolment[], rules: Rules): Membership {
  const enrolments = withStandIn(user, stored, rules);
  const exemption = isAdministrator(user) && {
    barrier: undefined,
    heldPackageId: undefined,
    status: 'active' as const,
  };
  return Object.assign(deriveMembership(enrolments, rules), exemption);
}

/** Returns a lookup for these users. It gives undefined for a customer who was erased since `users` was read. */
export async function readMemberships(db: Db, users: Account[], rules: Rules, knownRevision?: number | null) {
  const { derived, stored } = await cachedMemberships(db, rules, knownRevision);
  const underivedIds = users.filter((user) => !derived.has(user.id)).map(({ id }) => id);
  for (const batch of batchesOf(underivedIds)) {
    const unread = batch.filter((id) => !stored.has(id));
    if (unread.length === 0) await pace();
    else for (const [id, enrolments] of await readEnrolmentsOfMany(db, unread)) stored.set(id, enrolments);
    for (const id of batch) {
      const enrolments = stored.get(id);
      if (enrolments) derived.set(id, deriveMembership(enrolments, rules));
    }
  }
  return (user: Account): Membership | undefined =>
    isAdministrator(user) ? membershipOf(user, stored.get(user.id) ?? [], rules) : derived.get(user.id);
}

export async function readMembers(db: Db, users: User[], rules: Rules): Promise<Member[]> {
  const lookUp = await readMemberships(db, users, rules);
  return users.flatMap((user) => {
    const membership = lookUp(user);
    return membership ? asMember(user, membership) : [];
  });
}

export async function readMember(db: Db, user: User, now: number, revisions: KnownRevisions = {}): Promise<Member> {
  const lookUp = await readMemberships(db, [user], await readRules(db, now, revisions), revisions.membership);
  return asMember(user, found(lookUp(user)));
}

const isUnpaid = ({ barrier, term }: Access) => isClosedForPayment(barrier) || hasLapsed(term);

/** Time without access is no inactivity, so the day on which a payment barrier lifts is noted. */
function withResumption(before: Enrolment[], after: Enrolment[], rules: Rules): Enrolment[] {
  let noted = after;
  for (const programmeId of new Set(after.map(({ programme_id }) => programme_id))) {
    if (inProgramme(before, programmeId).length === 0) continue;
    const [had, has] = [deriveAccess(before, rules, programmeId), deriveAccess(after, rules, programmeId)];
    if (isUnpaid(had) && !isUnpaid(has)) noted = withChanged(noted, has.enrolmentId, { resumed_on: rules.today });
  }
  return noted;
}

export interface MembershipChange {
  /** Absent for her first enrolment. */
  before?: Member;
  after: Member;
}

/** Every change of membership goes through here, within `editAccounts`. */
export async function changeMembership(trx: Db, user: User, command: Command, rules: Rules): Promise<MembershipChange> {
  const stored = await readEnrolments(trx, user.id);
  const had = withStandIn(user, stored, rules);
  await saveEnrolments(trx, user.id, stored, withResumption(had, command(had, rules), rules));
  const has = await readEnrolments(trx, user.id);
  const memberWith = (enrolments: Enrolment[]) => asMember(user, membershipOf(user, enrolments, rules));
  const [before, after] = [had.length > 0 ? memberWith(had) : undefined, memberWith(has)];
  if (!isAdministrator(user)) await membershipChanged.announce(trx, { before, after, rules });
  return { before, after };
}

/** The last day of her term, were `command` carried out today. */
export const termEndAfter = (
  command: Command,
  { enrolments }: Membership,
  rules: Rules,
  programmeId?: number,
): string => deriveAccess(command(enrolments, rules), rules, programmeId).term.end;

export function requireAccess({ barrier }: Pick<Access, 'barrier'>): void {
  if (barrier) throw refuse('no-access');
}

/** The name of a larger package that she will have again once its missed instalment is paid. */
export const heldPackageName = (catalog: Catalog, { heldPackageId }: Access): string | undefined =>
  heldPackageId === undefined ? undefined : nameOfPackage(packageById(catalog, heldPackageId).details);

/** For a route that depends on the caller's access. */
export const callingMember = (
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  { user, revisions }: Pick<Caller, 'user' | 'revisions'>,
): Promise<Member> => readMember(db, user, clock(), revisions);
