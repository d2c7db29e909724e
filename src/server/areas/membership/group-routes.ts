import {
  addToGroup,
  createGroup,
  deleteGroup,
  listGroups,
  removeFromGroup,
  updateGroup,
} from '../../../contracts/membership/groups';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { editAccounts } from '../accounts/accounts';
import { changesBetween, recordEntries, type NewEntry } from '../site/audit/entries';
import { accessesOf } from './audience';
import { joinGroup, leaveGroup } from './group-commands';
import { addGroup, editGroup, groupFields, readGroup, readGroups, removeGroup } from './groups';
import { changeMembership, memberIn, readMembers, readRules } from './members';

export function groupRoutes({ db, clock }: Services): Route[] {
  /** Returns the ids of those who are not in the group's programme. Each of the others gets a line in the log. */
  const move = (groupId: number, way: 'in' | 'out', ids: number[], actorId: number) =>
    editAccounts(db, async (trx) => {
      const { programmeId } = await readGroup(trx, groupId);
      const rules = await readRules(trx, clock());
      const users = await trx
        .selectFrom('users')
        .selectAll()
        .where('id', 'in', ids)
        .where('type', '=', 'regular')
        .execute();
      const outside = new Set(ids);
      const entries: NewEntry[] = [];
      for (const member of await readMembers(trx, users, rules)) {
        const access = accessesOf(member).find((each) => each.programmeId === programmeId);
        if (!access) continue;
        outside.delete(member.id);
        if ((access.groupId === groupId) === (way === 'in')) continue;
        const command = way === 'in' ? joinGroup(groupId) : leaveGroup(programmeId);
        const { after } = await changeMembership(trx, member, command, rules);
        entries.push({
          source: 'administrator',
          actorId,
          userId: member.id,
          action: way === 'in' ? 'In eine Gruppe aufgenommen' : 'Aus einer Gruppe genommen',
          changes: changesBetween(groupFields(rules, access), groupFields(rules, memberIn(after, programmeId))),
        });
      }
      await recordEntries(trx, entries, clock());
      return [...outside];
    });

  return [
    route(listGroups, () => readGroups(db)),

    route(createGroup, async ({ input }) => readGroup(db, await addGroup(db, input))),

    route(updateGroup, async ({ params: { id }, input }) => {
      await editAccounts(db, (trx) => editGroup(trx, id, input, clock()));
      return readGroup(db, id);
    }),

    route(deleteGroup, ({ params }) => editAccounts(db, (trx) => removeGroup(trx, params.id, clock()))),

    route(addToGroup, async ({ caller, params: { id }, input }) => {
      const outside = await move(id, 'in', input.customers, caller.user.id);
      return { ...(await readGroup(db, id)), outside };
    }),

    route(removeFromGroup, async ({ caller, params: { id }, input }) => {
      await move(id, 'out', input.customers, caller.user.id);
      return readGroup(db, id);
    }),
  ];
}
