import type { Db } from '../../../platform/db/schema';
import { refuse } from '../../../platform/errors';
import { packagesIn, programmeById, readCatalog } from '../catalog/catalog';
import { reorder } from '../catalog/reorder';

/** The pairs of packages of which the larger one decides what somebody has, or would have after a refund or an upgrade. */
async function comparedPairs(trx: Db, programmeId: number) {
  const granted = await trx
    .selectFrom('enrolments')
    .innerJoin('grants', 'grants.enrolment_id', 'enrolments.id')
    .innerJoin('enrolments as also', 'also.user_id', 'enrolments.user_id')
    .innerJoin('grants as other', 'other.enrolment_id', 'also.id')
    .select(['grants.package_id as one', 'other.package_id as other'])
    .distinct()
    .where('enrolments.programme_id', '=', programmeId)
    .where('also.programme_id', '=', programmeId)
    .where('grants.source', '!=', 'signup')
    .where('other.source', '!=', 'signup')
    .whereRef('grants.package_id', '<', 'other.package_id')
    .execute();
  const requested = await trx
    .selectFrom('requests')
    .select(['from_package_id as one', 'package_id as other'])
    .where('kind', '=', 'upgrade')
    .where('status', 'in', ['open', 'answered'])
    .execute();
  return [...granted, ...requested];
}

/** `ids` are all packages of one programme, smallest first. */
export async function writeRanks(trx: Db, ids: number[]): Promise<void> {
  // A rank is unique after each statement, so the old ones make room first.
  for (const sign of [-1, 1])
    for (const [index, id] of ids.entries())
      await trx
        .updateTable('packages')
        .set({ rank: sign * (index + 1) })
        .where('id', '=', id)
        .execute();
}

/** Refuses an order that could change anybody's package. Packages that `wanted` lacks stay in their places. */
export async function rankPackages(trx: Db, programmeId: number, wanted: number[]): Promise<void> {
  const catalog = await readCatalog(trx);
  const before = packagesIn(catalog, programmeById(catalog, programmeId).id).map(({ details }) => details.id);
  const after = reorder(before, wanted);
  for (const { one, other } of await comparedPairs(trx, programmeId)) {
    const isSmallerIn = (ids: number[]) => ids.indexOf(one) < ids.indexOf(other ?? one);
    if (isSmallerIn(before) !== isSmallerIn(after)) throw refuse('rank-decides-access');
  }
  await writeRanks(trx, after);
}
