import type { Db } from '../../../platform/db/schema';
import { packageById, type Catalog } from '../../content/catalog/catalog';
import type { Member } from '../../membership/members';
import { readHistories } from './histories';
import { pathOf } from './outline';
import type { ProgressSummary } from './progress';
import { summarize } from './standing';

type Customer = Pick<Member, 'id' | 'packageId'>;

export type CustomerSummary = ProgressSummary & { hasStarted: boolean };

/** Reads the progress of many customers at once, and returns a function that summarizes one customer's. */
export async function readProgressSummaries(
  db: Db,
  catalog: Catalog,
  customers: Pick<Member, 'id'>[],
): Promise<(customer: Customer) => CustomerSummary> {
  const historyOf = await readHistories(db, [...new Set(customers.map(({ id }) => id))]);
  // Customers go through the videos in order, so many share a summary, and nobody may change one.
  const known = new Map<string, CustomerSummary>();
  return ({ id, packageId }) => {
    const pack = packageById(catalog, packageId);
    const { hasStarted, signature, achievedIn } = historyOf(id);
    const key = `${packageId}/${hasStarted}/${signature}`;
    const summary =
      known.get(key) ?? Object.assign(summarize(pathOf(pack), achievedIn(pack.details.programmeId)), { hasStarted });
    known.set(key, summary);
    return summary;
  };
}

/** Returns a function that gives a customer's `doneUpTo`, the column of the import and the export. */
export async function readDoneUpTo(
  db: Db,
  catalog: Catalog,
  customers: Pick<Member, 'id'>[],
): Promise<(customer: Customer) => number> {
  const summaryOf = await readProgressSummaries(db, catalog, customers);
  return (customer) => summaryOf(customer).doneUpTo;
}
