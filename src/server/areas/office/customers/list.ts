import type { CustomerStatus } from '../../../../contracts/fields';
import type { Percentage } from '../../../../contracts/learning/progress';
import type { Customer, ListedCustomer } from '../../../../contracts/office/customers';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { usersInPieces } from '../../accounts/accounts';
import { packageById } from '../../content/catalog/catalog';
import { customerColumns, presentCustomer } from '../../learning/course/person';
import { openSummaryCache, progressTally } from '../../learning/progress/cached-summaries';
import { completionCount, readPercentages, type CustomerWithCount } from '../../learning/progress/percentages';
import type { Access } from '../../membership/access';
import { hasStatus } from '../../membership/activity';
import { accessesOf } from '../../membership/audience';
import { readMemberships, readRules } from '../../membership/members';
import { readInvitations } from './invitations';

interface Part {
  id: number;
  packageId: number;
  tally: number;
  access: Access;
  customer: ListedCustomer;
}

/** Everybody who has this status in a programme, with her progress in each of hers. */
export async function listCustomers(services: Services, status: CustomerStatus) {
  const { db, clock } = services;
  const rules = await readRules(db, clock());
  const { catalog } = rules;
  // `readPercentages` subtracts what lies outside her package, and with several programmes that is most completions.
  const withSummaries = catalog.programmes.length > 1 && (await openSummaryCache(db, catalog));
  const accounts = db
    .selectFrom('users')
    .select(customerColumns)
    .$if(!withSummaries, (query) => query.select(completionCount))
    .$if(Boolean(withSummaries), (query) => query.select(progressTally));
  const [users, partlyActive, administrators]: [ListedCustomer[], ListedCustomer[], Customer[]] = [[], [], []];
  const counted: CustomerWithCount[] = [];
  const percents: Record<number, Percentage> = {};

  function noteProgress({ id, access, customer }: Part, { percentage }: { percentage: Percentage }): void {
    const { programmeId, groupId, packageId, term, barrier } = access;
    if (programmeId === customer.programmeId) percents[id] = percentage;
    else {
      const { label } = packageById(catalog, packageId).details;
      customer.elsewhere ??= [];
      customer.elsewhere.push({
        programmeId,
        groupId,
        package: label,
        status: access.status,
        term,
        barrier,
        percent: percentage.display,
      });
    }
  }

  for await (const rows of usersInPieces(accounts)) {
    const lookUp = await readMemberships(db, rows, rules);
    const invitationOf = await readInvitations(services, rows);
    const parts: Part[] = [];
    for (const row of rows) {
      const { id, tally = 0, completion_count = null } = row;
      const membership = lookUp(row);
      if (!membership || !(isAdministrator(row) ? status === 'active' : hasStatus(membership, status))) continue;
      const customer: ListedCustomer = presentCustomer(catalog, row, membership);
      customer.invitation = invitationOf(row);
      if (isAdministrator(row)) {
        administrators.push(customer);
        continue;
      }
      (status === 'completed' && hasStatus(membership, 'active') ? partlyActive : users).push(customer);
      if (!withSummaries) counted.push({ id, packageId: membership.packageId, completion_count });
      else
        for (const access of accessesOf(membership))
          parts.push({ id, packageId: access.packageId, tally, access, customer });
    }
    if (withSummaries) await withSummaries(parts, noteProgress);
  }
  const progressPercents = withSummaries ? percents : await readPercentages(db, catalog, counted);
  return { users, partlyActive, administrators, progressPercents };
}
