import { addDays, addMonths } from '../../../../common/days';
import type { PackageDetails } from '../../../../contracts/content/content';
import { found } from '../../../platform/errors';
import { deriveAccess, mainEnrolment, type Access } from '../../membership/access';
import { changePackage } from '../../membership/change-package';
import { enrol, setDates, setStatus } from '../../membership/commands';
import { joinGroup } from '../../membership/group-commands';
import { groupNamed } from '../../membership/groups';
import { inTurn, onNewest, type Command, type Enrolment, type Rules } from '../../membership/model';
import type { Cells, CustomerRow } from './read-row';

/** With an end in the past and no start, the term is taken to have had its package's length. */
function startOfNew({ start, end }: CustomerRow, { length, months }: PackageDetails, today: string): string {
  if (start || !end || end >= today) return start ?? today;
  return length.unit === 'days' ? addDays(end, -length.count) : addMonths(end, -months);
}

export interface Standing {
  enrolments: Enrolment[];
  /** What the row changes. Absent when it begins a term. */
  access: Access | undefined;
}

/**
 * Puts the row together from the same commands that the coach's forms use. They name no enrolment or group by its id,
 * since one that an earlier row makes has none yet.
 */
export function commandFor(
  row: CustomerRow,
  { enrolments, access }: Standing,
  details: PackageDetails,
  rules: Rules,
  { report }: Pick<Cells, 'report'>,
): Command {
  const { group } = row;
  const { id, programmeId } = details;
  const joining: Command = (own, now) =>
    group ? joinGroup(found(groupNamed(now.catalog, programmeId, group)).id)(own, now) : own;
  const start = startOfNew(row, details, rules.today);
  // A sheet from before a missed instalment still names her held package, and must not lift the hold.
  const giving = access
    ? inTurn(access.heldPackageId !== id && changePackage(id, 'import'), joining)
    : inTurn(enrol(id, 'import', start), onNewest(joining));
  const given = giving(enrolments, rules);
  const { term } = deriveAccess(access ? given : given.slice(-1), rules, programmeId);
  const end = row.end ?? term.accessEndsOn;
  const isBackwards = end !== undefined && end < (row.start ?? term.start);
  if (isBackwards) report('end', 'end-before-start');
  const keepsDates = (row.start ?? term.start) === term.start && (row.end ?? term.end) === term.end;
  const dating: Command = (own, now) =>
    setDates({ start: row.start, end: row.end, enrolmentId: mainEnrolment(own, now, programmeId).id })(own, now);
  const rest = inTurn(!isBackwards && !keepsDates && dating, row.status && setStatus(row.status, programmeId));
  return inTurn(giving, access ? rest : onNewest(rest));
}
