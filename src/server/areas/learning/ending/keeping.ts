import { batchesOf } from '../../../platform/db/batches';
import type { Db } from '../../../platform/db/schema';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { packageById, type Catalog, type CatalogPackage } from '../../content/catalog/catalog';
import { catalogEdited } from '../../content/catalog/edited';
import { accessesOf } from '../../membership/audience';
import { membershipChanged } from '../../membership/changed';
import { memberIn, readMembers, readRules, type Member } from '../../membership/members';
import { completersOf, lessonsToFinish, readAttendance, unwitnessedAttendance } from './attendance';
import { storeFinish } from './finishing';
import { readEndingSettings } from './settings';

// Who was imported as finished has no stored finish. It is stored, without a word to the coach, when she would lose it.

function hasGrown(before: CatalogPackage, after: CatalogPackage | undefined): boolean {
  const had = new Set(lessonsToFinish(before));
  return had.size > 0 && after !== undefined && !lessonsToFinish(after)?.every((id) => had.has(id));
}

async function keepAcrossEdit(trx: Db, before: Catalog, pack: CatalogPackage, now: number): Promise<void> {
  const { id: packageId, programmeId: programme_id } = pack.details;
  if (!(await readEndingSettings(trx, before, programme_id)).on) return;
  const lessonIds = lessonsToFinish(pack) ?? [];
  const atLastLesson = trx
    .selectFrom('completions')
    .select('user_id')
    .where('video_id', '=', lessonIds.at(-1) ?? 0);
  const stored = trx
    .selectFrom('finishes')
    .select('user_id')
    .where('programme_id', '=', programme_id)
    .where('finished_on', 'is not', null);
  const through = await completersOf(trx, lessonIds).where('user_id', 'in', atLastLesson.except(stored)).execute();
  if (through.length === 0) return;

  const rules = await readRules(trx, now);
  for (const batch of batchesOf(through)) {
    const times = new Map(batch.map(({ user_id, lastCompletion }) => [user_id, lastCompletion]));
    const users = await trx
      .selectFrom('users')
      .selectAll()
      .where('id', 'in', [...times.keys()])
      .execute();
    for (const anywhere of await readMembers(trx, users, rules)) {
      const member = memberIn(anywhere, programme_id);
      if (member.packageId !== packageId || isAdministrator(member)) continue;
      const attendance = unwitnessedAttendance(member, pack, times.get(member.id) ?? now);
      await storeFinish(trx, { user_id: member.id, programme_id }, { ...attendance, last_video_id: null });
    }
  }
}

async function keepAcrossPackageChange(trx: Db, before: Member, after: Member, packages: Pick<Catalog, 'packages'>) {
  for (const { programmeId, packageId } of accessesOf(before)) {
    const isKept = accessesOf(after).some((access) => access.packageId === packageId);
    if (isKept || !lessonsToFinish(packageById(packages, packageId))) continue;
    const attendance = await readAttendance(trx, packages, before, programmeId);
    if (attendance) await storeFinish(trx, { user_id: before.id, programme_id: programmeId }, attendance);
  }
}

/** From here on, neither a further lesson nor a larger package takes away an ending that she has. */
export function keepFinishes({ db, clock }: Pick<Services, 'db' | 'clock'>): void {
  catalogEdited.listen(db, 'finishes', async (trx, { before, after }) => {
    for (const pack of before.packages) {
      const edited = after.packages.find(({ details }) => details.id === pack.details.id);
      if (hasGrown(pack, edited)) await keepAcrossEdit(trx, before, pack, clock());
    }
  });
  membershipChanged.listen(db, 'finishes', async (trx, { before, after, rules }) => {
    if (before) await keepAcrossPackageChange(trx, before, after, rules.catalog);
  });
}
