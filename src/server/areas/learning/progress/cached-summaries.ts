import { sql, type ExpressionBuilder } from 'kysely';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db, Tables } from '../../../platform/db/schema';
import { memoizePerObject } from '../../../platform/memoize';
import { pacedForEach } from '../../../platform/pace';
import type { Catalog, CatalogPackage } from '../../content/catalog/catalog';
import type { Member } from '../../membership/members';
import { pathOf } from './outline';
import { readProgressSummaries, type CustomerSummary } from './summaries';

/** More rows of progress than one customer can have, so that a removal raises her tally however many it takes. */
const REMOVAL_WEIGHT = 1_000_000;

/**
 * A column for a query of `users`, which grows with every row that changes a customer's summary: a completion, something
 * that she has reached, and her first position. Whatever deletes such rows raises her count of removals or the revision
 * of progress. So while that stays, the same tally means the same progress, and a completion has nothing more to write.
 */
export function progressTally(eb: ExpressionBuilder<Tables, 'users'>) {
  const rowsIn = (table: 'completions' | 'reached' | 'video_viewings') =>
    eb.selectFrom(table).whereRef('user_id', '=', 'users.id');
  const count = sql<number>`count(*)`.as('count');
  const hasWatched = rowsIn('video_viewings').select(sql.lit(1).as('one')).limit(sql.lit(1));
  return sql<number>`coalesce(nullif(${rowsIn('completions').select(count)}, 0) + 1, ${hasWatched}, 0)
    + ${rowsIn('reached').select(count)}
    + cast(progress_removals as bigint) * ${sql.lit(REMOVAL_WEIGHT)}`.as('tally');
}

type Tallied = Pick<Member, 'id' | 'packageId'> & { tally: number };

interface Entry {
  tally: number;
  pathKey: string | undefined;
  summary: CustomerSummary;
}

/** By package id, and then by user id. */
const readEntries = cachedByRevision('progress', () => Promise.resolve(new Map<number, Map<number, Entry>>()));

/** All of a package that a summary depends on. It stays when a video is renamed or encoded. */
const pathKeyOf = memoizePerObject((pack: CatalogPackage) => JSON.stringify([pack.details.programmeId, pathOf(pack)]));

/**
 * A faster way to `readProgressSummaries`, which reads only the customers whose tally or path has changed. Open it
 * before reading the tallies, so that none is older than the revision. The function that it returns gives each
 * customer with her summary to `visit`. `office-today.test.ts` checks that both ways agree.
 */
export async function openSummaryCache(db: Db, catalog: Catalog) {
  const entries = await readEntries(db);
  for (const { details } of catalog.packages) if (!entries.has(details.id)) entries.set(details.id, new Map());
  const pathKeys = new Map(catalog.packages.map((pack) => [pack.details.id, pathKeyOf(pack)]));

  function known({ id, tally, packageId }: Tallied): CustomerSummary | undefined {
    const entry = entries.get(packageId)?.get(id);
    return entry?.tally === tally && entry.pathKey === pathKeys.get(packageId) ? entry.summary : undefined;
  }

  return async <T extends Tallied>(customers: T[], visit: (customer: T, summary: CustomerSummary) => void) => {
    // Looked up once, because another request may replace an entry while this one waits.
    const summaries = customers.map(known);
    const changed = customers.filter((_, index) => !summaries[index]);
    const summaryOf = await readProgressSummaries(db, catalog, changed);

    function renew(customer: Tallied): CustomerSummary {
      const summary = summaryOf(customer);
      entries
        .get(customer.packageId)
        ?.set(customer.id, { tally: customer.tally, pathKey: pathKeys.get(customer.packageId), summary });
      return summary;
    }
    await pacedForEach(customers, (customer, index) => visit(customer, summaries[index] ?? renew(customer)));
  };
}
