import { deriveAccess, inProgramme, isClosedForPayment } from '../../membership/access';
import { changePackage } from '../../membership/change-package';
import { enrol } from '../../membership/commands';
import { joinGroup, startingOn } from '../../membership/group-commands';
import { groupOf, inTurn, packageOf, withChanged, type Command } from '../../membership/model';

interface Wish {
  packageId: number;
  start?: string;
  groupId?: number;
}

/**
 * Acts as a purchase does: it raises the package of a running term, and begins a new term after one. It never lowers a
 * package or lifts a pause, and the same wish sent twice changes nothing more.
 */
export const enrolFromOutside =
  ({ packageId, start, groupId }: Wish): Command =>
  (enrolments, rules) => {
    const { programmeId, rank } = packageOf(rules, packageId);
    const had = inProgramme(enrolments, programmeId);
    const access = had.length > 0 ? deriveAccess(enrolments, rules, programmeId) : undefined;
    const groupStart = groupOf(rules, groupId)?.startsOn;
    const firstDay = groupStart ?? start ?? rules.today;

    if (access) {
      const { status, barrier, term } = access;
      const isOver = term.daysLeft < 0 || term.end < firstDay || status === 'completed' || term.accessEndsOn;
      if (!isOver && !isClosedForPayment(barrier)) {
        if (rank <= packageOf(rules, access.packageId).rank) return enrolments;
        return inTurn(changePackage(packageId, 'api'), groupId !== undefined && joinGroup(groupId))(enrolments, rules);
      }
      const isRepeated = had.some(
        ({ starts_on, grants }) =>
          starts_on === firstDay && grants.some((grant) => grant.source === 'api' && grant.package_id === packageId),
      );
      if (isRepeated) return enrolments;
    }

    const enrolled = enrol(packageId, 'api', start)(enrolments, rules);
    const begun = enrolled.at(-1);
    if (!begun) return enrolled;
    return withChanged(enrolled, begun.id, {
      paused_since: access?.term.pausedSince ?? null,
      ...(groupId !== undefined && { group_id: groupId, ...startingOn(begun, groupStart) }),
    });
  };
