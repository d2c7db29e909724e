import { takesBuyers } from '../../../contracts/membership/groups';
import { invalid } from '../../platform/errors';
import { inProgramme, mainEnrolment } from './access';
import { allGrants } from './follow-order';
import { groupOf, withChanged, type Command, type Enrolment } from './model';

/** With the start of its group, or with its own again. */
export function startingOn({ starts_on, own_start }: Enrolment, groupStart: string | undefined): Partial<Enrolment> {
  const ownStart = own_start ?? starts_on;
  return groupStart ? { starts_on: groupStart, own_start: ownStart } : { starts_on: ownStart, own_start: null };
}

/** Puts an enrolment, by default her main one in the group's programme, into the group. Its end moves with its start. */
export const joinGroup =
  (groupId: number, enrolmentId?: number): Command =>
  (enrolments, rules) => {
    const group = groupOf(rules, groupId);
    if (!group || inProgramme(enrolments, group.programmeId).length === 0) throw invalid({ group: 'invalid' });
    const joiner = enrolmentId
      ? inProgramme(enrolments, group.programmeId).find(({ id }) => id === enrolmentId)
      : mainEnrolment(enrolments, rules, group.programmeId);
    if (!joiner) throw invalid({ group: 'invalid' });
    if (joiner.group_id === groupId) return enrolments;
    return withChanged(enrolments, joiner.id, { group_id: groupId, ...startingOn(joiner, group.startsOn) });
  };

export const leaveGroup =
  (programmeId: number): Command =>
  (enrolments, rules) => {
    if (inProgramme(enrolments, programmeId).length === 0) return enrolments;
    const main = mainEnrolment(enrolments, rules, programmeId);
    return withChanged(enrolments, main.id, { group_id: null, ...startingOn(main, undefined) });
  };

/**
 * Runs `purchase`, and puts her into the group if it has given her something new. A group's start applies only to a term
 * that the purchase begins, so nobody who pays for an upgrade has to wait.
 */
export const buyingInto =
  (groupId: number | undefined, purchase: Command): Command =>
  (before, rules) => {
    const after = purchase(before, rules);
    const group = groupOf(rules, groupId);
    if (!group || !takesBuyers(group, rules.today)) return after;
    const [had, has] = [inProgramme(before, group.programmeId), inProgramme(after, group.programmeId)];
    const isNew = allGrants(has).length > allGrants(had).length;
    return isNew && (has.length > had.length || !group.startsOn) ? joinGroup(group.id)(after, rules) : after;
  };
