import type { Audience } from '../../../../contracts/membership/audience';
import { isAdministrator } from '../../../platform/roles';
import type { Catalog } from '../../content/catalog/catalog';
import { accessesOf, isNamedBy, waitsForGroup } from '../../membership/audience';
import type { Member } from '../../membership/members';
import { admissionsTo } from '../group-calls/attendance';
import type { CallPlan } from '../group-calls/schedule';

/** Without `among`, all active customers with access. Mails that were queued by an earlier release name a `package`. */
export interface Recipients {
  among?: Audience;
  package?: { id: number };
}

export const onlyPackage = (id: number): Audience => ({ programmes: [], packages: [id], groups: [] });

/** A mail to a group also reaches those who wait for its start, since that is when the coach has most to tell them. */
export function isRecipient(member: Member, recipients: Recipients): boolean {
  const among = recipients.package ? onlyPackage(recipients.package.id) : recipients.among;
  if (isAdministrator(member)) return false;
  if (among && waitsForGroup(member, among.groups)) return true;
  return accessesOf(member).some(
    (access) => access.status === 'active' && !access.barrier && (!among || isNamedBy(among, access)),
  );
}

/** News of a call goes only to those whom it concerns, whomever the mailing names. */
export const isConcerned = (catalog: Catalog, plan: CallPlan, member: Member): boolean =>
  admissionsTo(catalog, plan, member).some(({ status }) => status === 'active');
