import type { PackageDetails } from '../../../contracts/content/content';
import type { Audience } from '../../../contracts/membership/audience';
import { packageById, type Catalog } from '../content/catalog/catalog';
import type { Access, Membership } from './access';
import { bestState, countingGrants } from './grants';

/** One for each programme in which she is enrolled, open or not. */
export const accessesOf = (membership: Membership): Access[] => [membership, ...membership.elsewhere];

/** The programme that a link for her has to name, which is none while she has only one. */
export const programmeToLink = ({ elsewhere }: Membership, programmeId: number): number | undefined =>
  elsewhere.length > 0 ? programmeId : undefined;

/** Whether a package to which she has access today includes it. */
export const hasIncluded = (
  catalog: Pick<Catalog, 'packages'>,
  membership: Membership,
  what: keyof PackageDetails['includes'],
): boolean =>
  accessesOf(membership).some(
    ({ barrier, packageId }) => !barrier && packageById(catalog, packageId).details.includes[what],
  );

export const isNamedBy = ({ programmes, packages, groups }: Audience, access: Access): boolean =>
  programmes.includes(access.programmeId) ||
  packages.includes(access.packageId) ||
  groups.includes(access.groupId ?? 0);

/** Also true while an earlier term is still her main one. */
export const waitsForGroup = ({ enrolments, today }: Membership, groupIds: number[]): boolean =>
  enrolments.some(
    ({ group_id, starts_on, status, grants }) =>
      groupIds.includes(group_id ?? 0) &&
      starts_on > today &&
      status === 'active' &&
      bestState(countingGrants(grants)) === 'good',
  );

export const isInAudience = (membership: Membership, audience: Audience): boolean =>
  accessesOf(membership).some((access) => !access.barrier && isNamedBy(audience, access));
