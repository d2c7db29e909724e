import { dayOf } from '../../../../common/days';
import { groupBy } from '../../../../common/group-by';
import {
  needKinds,
  NEEDS_PER_PAGE,
  type Need,
  type NeedFilter,
  type NeedKind,
} from '../../../../contracts/office/needs';
import type { Db } from '../../../platform/db/schema';
import { allRequests, isPending, readRequests } from '../../coaching/requests/requests';
import type { Catalog } from '../../content/catalog/catalog';
import { addressOfUser, referTo } from '../../learning/course/person';
import { accessesOf } from '../../membership/audience';
import { memberIn, readMembers, readRules } from '../../membership/members';
import { nameOfProgramme, programmeMark } from '../../membership/names';
import { isAboutPerson, needOfRequest } from './needs';
import { surveyCustomers, type OwnedNeed, type Survey } from './survey';
import { readThreadNeeds } from './thread-needs';

export function keyOf({ need, programmeId }: OwnedNeed): string {
  const { kind, occasion } = need;
  if (occasion === undefined) return kind;
  return `${kind}:${occasion}${programmeId && !isAboutPerson(need) ? programmeMark(programmeId) : ''}`;
}

export const nameIfSeveral = (catalog: Catalog, programmeId: number | undefined) =>
  programmeId && catalog.programmes.length > 1 ? nameOfProgramme(catalog, programmeId) : undefined;

/** A row about a term or a call belongs to its own programme. One about the person belongs to all in which she is active. */
function belongsTo({ memberships }: Survey, row: OwnedNeed, { programme, group }: NeedFilter): boolean {
  const membership = memberships.get(row.userId);
  const all = membership ? accessesOf(membership) : [];
  const ownId = isAboutPerson(row.need) ? undefined : row.programmeId;
  const own = all.filter(({ programmeId, status }) => (ownId ? programmeId === ownId : status === 'active'));
  return (own.length > 0 ? own : all).some(
    ({ programmeId, groupId }) => programmeId === (programme ?? programmeId) && groupId === (group ?? groupId),
  );
}

/** The rows of these kinds in a programme or group, unordered. `shown` leaves out those that are put off. */
export async function readNeedRows(db: Db, now: number, kinds: readonly NeedKind[], where: NeedFilter = {}) {
  const survey = await surveyCustomers(db, now);
  let all = survey.needs;
  for (const request of await readRequests(db, allRequests(db).where(isPending), now))
    all.push({ need: needOfRequest(request, now), userId: request.from.id });
  all.push(...(await readThreadNeeds(db, now)));
  if (kinds.length < needKinds.length) all = all.filter(({ need }) => kinds.includes(need.kind));
  if (where.programme ?? where.group) all = all.filter((row) => belongsTo(survey, row, where));

  const putOff = await db.selectFrom('put_off_needs').selectAll().where('shown_again_on', '>', dayOf(now)).execute();
  const hidden = groupBy(putOff, ({ user_id }) => user_id);
  const shown = all.filter((row) => !hidden.get(row.userId)?.some(({ key }) => key === keyOf(row)));
  return { survey, all, shown };
}

/** Whoever has waited longest for an answer comes first, whatever she has asked. */
const rankOf = (kind: NeedKind) => needKinds.indexOf(kind === 'upgrade' ? 'support' : kind);

/** Sorts only as many kinds as it takes to find so many. */
export function mostPressing(rows: OwnedNeed[], count: number): OwnedNeed[] {
  const byRank = groupBy(rows, ({ need }) => rankOf(need.kind));
  let first: OwnedNeed[] = [];
  for (let rank = 0; rank < needKinds.length && first.length < count; rank += 1)
    first = first.concat(byRank.get(rank)?.sort((a, b) => a.need.order - b.need.order) ?? []);
  return first.slice(0, count);
}

export function countByKind(rows: OwnedNeed[]): { kind: NeedKind; count: number }[] {
  const counts = new Map<NeedKind, number>();
  for (const { need } of rows) counts.set(need.kind, (counts.get(need.kind) ?? 0) + 1);
  return needKinds.map((kind) => ({ kind, count: counts.get(kind) ?? 0 })).filter(({ count }) => count > 0);
}

/** Each row with its customer in the row's programme. Leaves out one who was erased since her need was found. */
export async function withMembers(db: Db, rows: OwnedNeed[], now: number) {
  const ids = [0, ...rows.map(({ userId }) => userId)];
  const users = await db.selectFrom('users').selectAll().where('id', 'in', ids).execute();
  const members = await readMembers(db, users, await readRules(db, now));
  return rows.flatMap((row) => {
    const member = members.find(({ id }) => id === row.userId);
    return member ? { row, user: memberIn(member, row.programmeId) } : [];
  });
}

/** Pages count from 1. */
export async function presentPage(db: Db, catalog: Catalog, rows: OwnedNeed[], page: number, now: number) {
  const onPage = mostPressing(rows, page * NEEDS_PER_PAGE).slice((page - 1) * NEEDS_PER_PAGE);
  return (await withMembers(db, onPage, now)).map(({ row, user }): Need => {
    const { programmeId, term, password_hash } = user;
    const invited = password_hash === null;
    const customer = { ...referTo(user), invited, programmeId, term, address: addressOfUser(user) };
    const programmeName = nameIfSeveral(catalog, row.programmeId && programmeId);
    return { ...row.need, programmeName, key: keyOf(row), reason: row.need.reason(user), customer };
  });
}
