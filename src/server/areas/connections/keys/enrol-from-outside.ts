import { takesBuyers } from '../../../../contracts/membership/groups';
import { deriveAccess, inProgramme, isClosedForPayment, type Access } from '../../membership/access';
import { changePackage } from '../../membership/change-package';
import { enrol } from '../../membership/commands';
import { joinGroup } from '../../membership/group-commands';
import { groupOf, inTurn, onNewest, packageOf, type Command } from '../../membership/model';
import { needsOwnTerm } from '../../membership/own-term';

interface Wish {
  packageId: number;
  start?: string;
  groupId?: number;
}

const stillRunsOn = (day: string, { status, barrier, term }: Access): boolean =>
  status === 'active' && !isClosedForPayment(barrier) && !term.accessEndsOn && term.daysLeft >= 0 && term.end >= day;

/**
 * Acts as a purchase does: it raises the package of a running term, and begins a new term after one. It never lowers a
 * package, lifts a pause or moves a running term, and the same wish sent twice changes nothing more.
 */
export const enrolFromOutside =
  ({ packageId, start, groupId }: Wish): Command =>
  (enrolments, rules) => {
    const wanted = packageOf(rules, packageId);
    const had = inProgramme(enrolments, wanted.programmeId);
    const access = had.length > 0 ? deriveAccess(enrolments, rules, wanted.programmeId) : undefined;
    const named = groupOf(rules, groupId);
    const group = named && takesBuyers(named, rules.today) ? named : undefined;
    const firstDay = group?.startsOn ?? start ?? rules.today;

    if (access && stillRunsOn(firstDay, access)) {
      if (access.packageId === packageId) return enrolments;
      if (!needsOwnTerm(enrolments, rules, wanted)) {
        if (wanted.rank < packageOf(rules, access.packageId).rank) return enrolments;
        const joining = group && !group.startsOn && joinGroup(group.id);
        return inTurn(changePackage(packageId, 'api'), joining)(enrolments, rules);
      }
    }
    const isRepeated = had.some(
      ({ starts_on, grants }) =>
        [firstDay, named?.startsOn].includes(starts_on) &&
        grants.some((grant) => grant.source === 'api' && grant.package_id === packageId),
    );
    if (isRepeated) return enrolments;

    const keepingPause: Command = (own) =>
      own.map((each) => ({ ...each, paused_since: access?.term.pausedSince ?? null }));
    const settling = onNewest(inTurn(keepingPause, group && joinGroup(group.id)));
    return inTurn(enrol(packageId, 'api', start), settling)(enrolments, rules);
  };
