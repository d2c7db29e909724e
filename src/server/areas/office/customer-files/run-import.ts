import {
  isImportError,
  isOverride,
  type ImportOptions,
  type ImportReport,
} from '../../../../contracts/office/customer-files';
import { fullName } from '../../../../common/german';
import { nameOfPackage } from '../../../../common/package-name';
import type { Services } from '../../../platform/services';
import { INVITATION_LIFETIME } from '../../accounts/one-time-links';
import { isClosedForPayment } from '../../membership/access';
import { groupOf, packageOf } from '../../membership/model';
import { receiptFor } from '../../messaging/mail-server';
import { differencesOf } from './audit';
import type { CustomerFile } from './file-rows';
import { isChanged, lastRows, planImport, type ImportPlan } from './plan';
import type { PlannedCustomer } from './plan-customer';
import { writeImport } from './write';
import { accessesOf } from '../../membership/audience';

const MOST_FINDINGS = 200;
const MOST_UNKNOWN_PACKAGES = 50;
const MOST_NEW_PREVIEWED = 50;

/** Active customers without a password, unless an invitation that is still good has gone or will go to them. */
async function chooseInvitees({ db, clock }: Services, customers: PlannedCustomer[]): Promise<PlannedCustomer[]> {
  const recent = await db
    .selectFrom('mails')
    .select('user_id')
    .where('password_link', '=', 'invitation')
    .where('status', 'in', ['queued', 'sent', 'written'])
    .where('created_at', '>', clock() - INVITATION_LIFETIME)
    .execute();
  const invited = new Set(recent.map((mail) => mail.user_id));
  return customers.filter(
    ({ before, membership }) =>
      accessesOf(membership).some(({ status }) => status === 'active') &&
      (!before ||
        (!before.password_hash &&
          accessesOf(membership).some(({ barrier }) => !isClosedForPayment(barrier)) &&
          !invited.has(before.id))),
  );
}

function previewOf({ rules }: ImportPlan, customer: PlannedCustomer): ImportReport['preview'][number] {
  const { row, before, after, access, doneUpTo, changes } = customer;
  return {
    ...access.term,
    row,
    doneUpTo,
    name: fullName(after),
    email: customer.email,
    packageName: nameOfPackage(packageOf(rules, access.packageId)),
    groupName: groupOf(rules, access.groupId)?.name,
    status: access.status,
    changes: before && changes,
    differences: differencesOf(rules, customer),
  };
}

export interface Run {
  dryRun: boolean;
  actorId?: number;
}

/** Checks and reports. Unless it is a dry run or a row has an error, it also writes. */
export async function runImport(
  services: Services,
  file: CustomerFile,
  options: ImportOptions,
  { dryRun, actorId }: Run,
): Promise<ImportReport> {
  const plan = await planImport(services, file, options);
  const people = lastRows(plan);
  const invitees = options.invite === 'yes' ? await chooseInvitees(services, people) : [];
  const errors = plan.findings.filter(isImportError);
  const warnings = plan.findings.filter((finding) => !isImportError(finding));
  const imported = !dryRun && errors.length === 0;
  if (imported) await writeImport(services, plan, { invitees, actorId });

  const updated = plan.customers.filter(({ before, changes }) => before && changes.length > 0);
  const created = plan.customers.filter(({ before }) => !before);
  const existing = people.filter(({ before }) => before);
  const changed = existing.filter(isChanged).length;
  const overrides = warnings.filter(isOverride);
  return {
    sheets: file.sheets,
    sheet: file.sheet,
    columns: file.columns,
    counts: {
      created: people.length - existing.length,
      updated: changed,
      unchanged: existing.length - changed,
      invited: invitees.length,
      errors: errors.length,
      warnings: warnings.length,
      overrides: overrides.length,
    },
    errors: errors.slice(0, MOST_FINDINGS),
    warnings: [...overrides, ...warnings.filter((finding) => !isOverride(finding)).slice(0, MOST_FINDINGS)],
    unknownPackages: [...plan.unknownPackages].slice(0, MOST_UNKNOWN_PACKAGES).map(([name, rows]) => ({ name, rows })),
    preview: [...updated, ...created.slice(0, MOST_NEW_PREVIEWED)].map((customer) => previewOf(plan, customer)),
    imported,
    mail: await receiptFor(services, imported ? invitees.length : 0),
  };
}
