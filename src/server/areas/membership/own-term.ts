import { isEndless, type PackageDetails } from '../../../contracts/content/content';
import { deriveAccess, mainEnrolment } from './access';
import { isOnlySignup } from './grants';
import { packageOf, type Enrolment, type Rules } from './model';

/**
 * Whether a package that she buys must not share her running term. It would count from her free sign-up, or the larger
 * of two packages would last for ever because the smaller one does.
 */
export function needsOwnTerm(enrolments: Enrolment[], rules: Rules, wanted: PackageDetails): boolean {
  const { programmeId, rank, length } = wanted;
  if (isOnlySignup(mainEnrolment(enrolments, rules, programmeId))) return true;
  const { packageId, term } = deriveAccess(enrolments, rules, programmeId);
  const rise = rank - packageOf(rules, packageId).rank;
  return term.endless ? rise > 0 && !isEndless(length.unit) : rise < 0 && isEndless(length.unit);
}
