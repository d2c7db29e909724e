import { laterDay } from '../../../common/days';
import type { PackageDetails } from '../../../contracts/content/content';
import type { PackageLabel } from '../../../contracts/fields';
import { found, invalid, refuse } from '../../platform/errors';
import { defaultPackage, packageLabelled, type Catalog } from '../content/catalog/catalog';
import { deriveAccess, inProgramme, isClosedForPayment } from './access';
import { isOnlySignup } from './grants';
import { packageOf, type Command, type Enrolment, type Rules } from './model';

// The coach's own way to give and take back a term. An import and an order have theirs.

export const isOnOffer = (
  { programmes }: Rules['catalog'],
  { active, archived, programmeId }: PackageDetails,
): boolean => active && !archived && programmes.some((each) => each.id === programmeId && !each.archived);

/** An inactive or archived package stays with those who have it. With no label, the oldest on offer is taken. */
export function offeredPackage(
  catalog: Catalog,
  label: PackageLabel | undefined,
  heldIds: number[] = [],
): PackageDetails {
  const chosen = label ? packageLabelled(catalog, label) : defaultPackage(catalog);
  if (!chosen || !(isOnOffer(catalog, chosen) || heldIds.includes(chosen.id)))
    throw invalid({ package: 'package-unavailable' });
  return chosen;
}

/**
 * Her enrolment that already gives what is asked for, so that asking twice adds nothing. It refuses when a different
 * term would still run at the start of the new one, unless that is a free sign-up.
 */
export function sameEnrolment(
  enrolments: Enrolment[],
  rules: Rules,
  packageId: number,
  start?: string,
): number | undefined {
  const from = laterDay(start ?? '', rules.today);
  const terms = inProgramme(enrolments, packageOf(rules, packageId).programmeId)
    .filter((each) => !isOnlySignup(each) || each.grants[0]?.package_id === packageId)
    .map((each) => deriveAccess([each], rules))
    .filter(({ status, barrier }) => status === 'active' && barrier !== 'refunded');
  const running = terms.filter(({ term }) => term.end >= from);
  const same = (start ? terms.filter(({ term }) => term.start === start) : running).findLast(
    (each) => each.packageId === packageId && !isClosedForPayment(each.barrier),
  );
  if (!same && running.length > 0) throw refuse('already-enrolled');
  return same?.enrolmentId;
}

/** An order would give its enrolment again, and an account needs at least one. */
export const canTakeBack = (enrolments: Enrolment[], { grants }: Enrolment): boolean =>
  enrolments.length > 1 && grants.every(({ source, order_id }) => source !== 'order' && order_id === null);

export const takeBack =
  (enrolmentId: number): Command =>
  (enrolments) => {
    if (!canTakeBack(enrolments, found(enrolments.find(({ id }) => id === enrolmentId))))
      throw refuse('enrolment-must-stay');
    return enrolments.filter(({ id }) => id !== enrolmentId);
  };
