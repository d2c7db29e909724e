import type { AuditChange } from '../../../../contracts/office/audit';
import { accountChanges } from '../../membership/account-fields';
import type { NewEntry } from '../../site/audit/entries';
import { groupOf, packageOf, type Rules } from '../../membership/model';
import type { ImportPlan } from './plan';
import type { PlannedCustomer } from './plan-customer';
import { formatDay } from '../../../../common/german';
import { nameOfPackage } from '../../../../common/package-name';
import { inProgramme } from '../../membership/access';
import { memberIn, type Member } from '../../membership/members';

/** What the import changes about an existing customer, with old and new values. */
export function differencesOf(rules: Rules, customer: PlannedCustomer): AuditChange[] | undefined {
  const { before, earlier, after, membership, access, beginsTerm, doneUpTo, wasDoneUpTo, addedCalls } = customer;
  if (!before) return undefined;
  const was = { ...before, ...earlier?.after, ...earlier?.membership };
  // Each side is shown as if the row's programme were her only one, so that a change is listed once.
  const alone = (member: Member): Member => ({
    ...memberIn(member, access.programmeId),
    enrolments: inProgramme(member.enrolments, access.programmeId),
    elsewhere: [],
  });
  const name = nameOfPackage(packageOf(rules, access.packageId));
  const own = beginsTerm
    ? [
        ...accountChanges(rules, was, { ...was, ...after }),
        { field: 'Neuer Zugang', from: '', to: `${name}, ab ${formatDay(access.term.start)}` },
      ]
    : accountChanges(rules, alone(was), alone({ ...was, ...after, ...membership }));
  const group = {
    field: 'Gruppe',
    from: beginsTerm ? '' : (groupOf(rules, alone(was).groupId)?.name ?? ''),
    to: groupOf(rules, access.groupId)?.name ?? '',
  };
  return [
    ...own.filter(({ field }) => field !== group.field),
    ...(group.from === group.to ? [] : [group]),
    ...(customer.gainsProgress
      ? [{ field: 'Erledigt bis Modul', from: String(wasDoneUpTo), to: String(doneUpTo) }]
      : []),
    ...(addedCalls > 0 ? [{ field: 'Weitere gehaltene 1:1-Calls', to: String(addedCalls) }] : []),
    ...(customer.addedNotes.length > 0 ? [{ field: 'Neue Notiz', to: 'ja' }] : []),
  ];
}

/** An entry for each customer whom the import has changed or made, and one that sums it up. */
export function importEntries(
  { rules, customers }: ImportPlan,
  newIds: number[],
  actorId: number | undefined,
): NewEntry[] {
  const updated = customers.flatMap((customer) =>
    customer.before && customer.changes.length > 0
      ? { action: 'Durch Import geändert', userId: customer.before.id, changes: differencesOf(rules, customer) }
      : [],
  );
  if (newIds.length + updated.length === 0) return [];
  const summary = {
    action: 'Kunden importiert',
    subject: `${newIds.length} neu, ${new Set(updated.map(({ userId }) => userId)).size} geändert`,
  };
  const created = newIds.map((userId) => ({ action: 'Durch Import angelegt', userId }));
  const groups = rules.catalog.groups.flatMap(({ id, name }) =>
    id < 0 ? { action: 'Gruppe angelegt', subject: name } : [],
  );
  return [...groups, ...created, ...updated, summary].map((entry) => ({ ...entry, source: 'import', actorId }));
}
