import { formatDay } from '../../../../common/german';
import { nameOfPackage } from '../../../../common/package-name';
import type { Access } from '../../membership/access';
import { packageOf, type Rules } from '../../membership/model';
import type { Cells, CustomerRow } from './read-row';

interface Situation {
  /** What she has in the row's programme. */
  before: Access;
  rules: Rules;
  /** Leaves out what would override, where otherwise it is only warned of. */
  keepTerms: boolean;
  /** The end that she would have if `row` named none. */
  endWithout: (row: CustomerRow) => string;
}

/**
 * A list that is older than the academy's own data would undo what has happened since: a completion, an upgrade, an
 * extension or an ended access. This reports each such cell, and gives the row that is to be applied.
 */
export function checkOverrides(given: CustomerRow, situation: Situation, { report }: Cells): CustomerRow {
  const { before, rules, keepTerms, endWithout } = situation;
  const row = { ...given };
  const current = packageOf(rules, before.packageId);

  if (before.status === 'completed' && row.status === 'active') {
    report('status', keepTerms ? 'status-kept' : 'reactivated');
    if (keepTerms) row.status = undefined;
  }
  if (row.details && row.details.rank < current.rank) {
    report('package', keepTerms ? 'package-kept' : 'smaller-package', nameOfPackage(current));
    if (keepTerms) row.details = undefined;
  }
  if (!row.end) return row;

  const { end, accessEndsOn, endless } = before.term;
  const isCut = row.end < end && row.end < endWithout({ ...row, end: undefined });
  const reopens = accessEndsOn !== undefined && row.end > accessEndsOn;
  if (isCut || reopens) {
    const applied = isCut ? 'term-cut' : 'access-prolonged';
    report('end', keepTerms ? 'end-kept' : applied, endless ? '∞' : formatDay(accessEndsOn ?? end));
    if (keepTerms) row.end = undefined;
  }
  return row;
}
