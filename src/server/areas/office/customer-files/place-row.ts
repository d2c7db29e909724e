import { inProgramme } from '../../membership/access';
import { accessesOf } from '../../membership/audience';
import { groupNamed } from '../../membership/groups';
import { packageOf } from '../../membership/model';
import type { ImportContext, Place, PlannedCustomer } from './plan-customer';
import type { Cells, CustomerRow } from './read-row';
import { isBlank } from './table';

export const firstRowOf = (planned: PlannedCustomer): PlannedCustomer => {
  let first = planned;
  while (first.earlier) first = first.earlier;
  return first;
};

function rowInProgramme(last: PlannedCustomer | undefined, programmeId: number): PlannedCustomer | undefined {
  let above = last;
  while (above && above.access.programmeId !== programmeId) above = above.earlier;
  return above;
}

/** A group that the programme lacks goes into the plan's own catalog, and is made when the plan is written. */
function noteGroup(name: string, programmeId: number, { rules: { catalog } }: ImportContext, { report }: Cells) {
  if (groupNamed(catalog, programmeId, name)) return;
  catalog.groups.push({ id: -1 - catalog.groups.length, programmeId, name, communityUrl: '' });
  report('group', 'new-group', name);
}

/** Finds the enrolment that a row is about. Undefined when the row cannot be applied, or has nothing to say. */
export function placeRow(
  row: CustomerRow,
  { before, earlier }: Pick<Place, 'before' | 'earlier'>,
  context: ImportContext,
  cells: Cells,
): Place | undefined {
  const known = earlier?.membership ?? before;
  const details = row.details ?? (known ? packageOf(context.rules, known.packageId) : context.defaultPackage);
  if (!details) {
    cells.report('package', 'no-package');
    return undefined;
  }
  // Her unknown package is reported already, and may well be of another programme.
  if (earlier && !row.details && !isBlank(cells.text('package'))) return undefined;

  const { programmeId } = details;
  const main = before && accessesOf(before).find((access) => access.programmeId === programmeId);
  const terms = inProgramme(before?.enrolments ?? [], programmeId);
  if (
    main &&
    row.start !== main.term.start &&
    terms.some(({ id, starts_on }) => id !== main.enrolmentId && starts_on === row.start)
  ) {
    cells.report('start', 'other-term');
    return undefined;
  }
  const above = rowInProgramme(earlier, programmeId);
  if (above && (!row.start || row.start <= above.access.term.end)) {
    cells.report('email', 'email-twice', String(above.row));
    return undefined;
  }
  if (row.group) noteGroup(row.group, programmeId, context, cells);
  return { before, earlier, details, isRenewal: above !== undefined };
}
