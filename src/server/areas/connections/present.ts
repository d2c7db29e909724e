import { nameOfPackage } from '../../../common/package-name';
import type { SharedAccess, SharedCustomer } from '../../../contracts/connections/connect';
import type { User } from '../../platform/db/schema';
import { programmeById } from '../content/catalog/catalog';
import type { Access } from '../membership/access';
import { groupOf, packageOf, type Rules } from '../membership/model';

// What other programs learn of a customer, through an API key or a webhook.

export type SharedPerson = Omit<SharedCustomer, 'programmes'>;

export const sharePerson = ({ id, email, firstname, lastname }: User): SharedPerson => ({
  id,
  email,
  firstname,
  lastname,
});

export function shareAccess(rules: Rules, { programmeId, packageId, groupId, term, barrier }: Access): SharedAccess {
  const programme = programmeById(rules.catalog, programmeId);
  const details = packageOf(rules, packageId);
  const group = groupOf(rules, groupId);
  return {
    programme: { id: programme.id, name: programme.name },
    package: { label: details.label, name: nameOfPackage(details) },
    group: group ? { id: group.id, name: group.name } : null,
    start: term.start,
    end: term.endless ? null : term.end,
    barrier: barrier ?? null,
  };
}
