import type { PackageDetails } from '../../../contracts/content/content';
import type { Audience } from '../../../contracts/membership/audience';
import { packageById, type Catalog } from '../content/catalog/catalog';
import type { Access, Membership } from './access';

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

export const isInAudience = (membership: Membership, audience: Audience): boolean =>
  accessesOf(membership).some((access) => !access.barrier && isNamedBy(audience, access));
