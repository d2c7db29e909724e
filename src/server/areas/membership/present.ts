import { nameOfPackage } from '../../../common/package-name';
import type { ShownEnrolment } from '../../../contracts/membership/enrolments';
import { deriveAccess, type Membership } from './access';
import { canTakeBack } from './enrolling';
import { bestState, countingGrants } from './grants';
import { packageOf, type Rules } from './model';
import { nameOfProgramme } from './names';

/** Newest first, each with the package and the term that it has by itself. */
export function presentEnrolments({ enrolments, enrolmentId }: Membership, rules: Rules): ShownEnrolment[] {
  return enrolments.toReversed().map((enrolment) => {
    const { packageId, term, status } = deriveAccess([enrolment], rules);
    const details = packageOf(rules, packageId);
    const counting = countingGrants(enrolment.grants);
    return {
      id: enrolment.id,
      programmeId: enrolment.programme_id,
      programmeName: nameOfProgramme(rules.catalog, enrolment.programme_id),
      groupId: enrolment.group_id ?? undefined,
      isMain: enrolment.id === enrolmentId,
      package: details.label,
      packageName: nameOfPackage(details),
      state: bestState(counting),
      status,
      term,
      canTakeBack: canTakeBack(enrolments, enrolment),
      grants: enrolment.grants.map((grant) => {
        const counted = counting.find(({ id }) => id === grant.id);
        return {
          id: grant.id,
          source: grant.source,
          state: (counted ?? grant).state,
          packageName: nameOfPackage(packageOf(rules, grant.package_id)),
          grantedOn: grant.granted_on,
          orderId: grant.order_id ?? undefined,
          isChange: grant.is_change === 1,
          isReplaced: !counted,
        };
      }),
    };
  });
}
