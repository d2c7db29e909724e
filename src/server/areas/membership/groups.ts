import { formatDay } from '../../../common/german';
import type { Input } from '../../../contracts/contract';
import type { createGroup, Group, updateGroup } from '../../../contracts/membership/groups';
import type { Db, User } from '../../platform/db/schema';
import { found, invalid } from '../../platform/errors';
import { parseWebAddress } from '../../platform/web-address';
import { readCatalog } from '../content/catalog/catalog';
import { editCatalog } from '../content/catalog/editing';
import type { AuditFields } from '../site/audit/entries';
import type { Access } from './access';
import { startingOn } from './group-commands';
import { changeMembership, readRules } from './members';
import { groupOf, type Enrolment, type Rules } from './model';
import { countGroupMembers, usersInGroup } from './store';

// The functions that write run within `editAccounts`.

export async function readGroups(db: Db): Promise<Group[]> {
  const counts = await countGroupMembers(db);
  return (await readCatalog(db)).groups.map((group) => ({ ...group, memberCount: counts.get(group.id) ?? 0 }));
}

export const readGroup = async (db: Db, id: number): Promise<Group> =>
  found((await readGroups(db)).find((group) => group.id === id));

function communityLink(typed: string | undefined): string | undefined {
  if (!typed) return typed;
  const address = parseWebAddress(typed);
  if (!address) throw invalid({ communityUrl: 'invalid-link' });
  return address.href;
}

/** An import names a group by its name, so no two of one programme may share one. */
async function requireFreeName(trx: Db, programmeId: number, name: string, ownId?: number): Promise<void> {
  const namesake = groupNamed(await readCatalog(trx), programmeId, name);
  if (namesake && namesake.id !== ownId) throw invalid({ name: 'taken' });
}

const comparable = (name: string) => name.normalize('NFC').toLowerCase();

export const groupNamed = ({ groups }: Rules['catalog'], programmeId: number, name: string) =>
  groups.find((group) => group.programmeId === programmeId && comparable(group.name) === comparable(name));

export const addGroup = (db: Db, { programme, name, startsOn, communityUrl }: Input<typeof createGroup>) =>
  editCatalog(db, async (trx) => {
    if (!(await readCatalog(trx)).programmes.some(({ id }) => id === programme))
      throw invalid({ programme: 'invalid' });
    await requireFreeName(trx, programme, name);
    const row = { programme_id: programme, name, starts_on: startsOn, community_url: communityLink(communityUrl) };
    return (await trx.insertInto('groups').values(row).returning('id').executeTakeFirstOrThrow()).id;
  });

async function changeMembers(trx: Db, groupId: number, change: (each: Enrolment) => Partial<Enrolment>, now: number) {
  const rules = await readRules(trx, now);
  const changing = (enrolments: Enrolment[]) =>
    enrolments.map((each) => (each.group_id === groupId ? { ...each, ...change(each) } : each));
  const users: User[] = await trx
    .selectFrom('users')
    .selectAll()
    .where('id', 'in', usersInGroup(trx, groupId))
    .execute();
  for (const user of users) await changeMembership(trx, user, changing, rules);
}

export async function editGroup(trx: Db, id: number, edit: Input<typeof updateGroup>, now: number): Promise<void> {
  const before = await readGroup(trx, id);
  const { name = before.name, startsOn = before.startsOn ?? null } = edit;
  const row = { name, starts_on: startsOn, community_url: communityLink(edit.communityUrl) };
  await requireFreeName(trx, before.programmeId, name, id);
  await editCatalog(trx, () => trx.updateTable('groups').set(row).where('id', '=', id).execute());
  if (startsOn !== (before.startsOn ?? null))
    await changeMembers(trx, id, (each) => startingOn(each, startsOn ?? undefined), now);
}

/** Its members keep the start that they have, since a group is mostly deleted when it is long over. */
export async function removeGroup(trx: Db, id: number, now: number): Promise<void> {
  await readGroup(trx, id);
  await changeMembers(trx, id, () => ({ group_id: null, own_start: null }), now);
  await editCatalog(trx, () => trx.deleteFrom('groups').where('id', '=', id).execute());
}

export const groupFields = (rules: Rules, { groupId, term }: Access): AuditFields => ({
  Gruppe: groupOf(rules, groupId)?.name ?? '',
  Start: formatDay(term.start),
});
