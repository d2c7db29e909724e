import { isDeepStrictEqual } from 'node:util';
import type { Insertable } from 'kysely';
import { batchesOf } from '../../../platform/db/batches';
import type { Db, Tables } from '../../../platform/db/schema';
import { pacer } from '../../../platform/pace';
import { isAdministrator } from '../../../platform/roles';
import type { Services } from '../../../platform/services';
import { packageById, readCatalog, type Catalog, type CatalogPackage } from '../../content/catalog/catalog';
import { catalogEdited, videoLeaving } from '../../content/catalog/edited';
import type { Access, Membership } from '../../membership/access';
import { readAllMembers } from '../../membership/activity';
import { accessesOf } from '../../membership/audience';
import { membershipChanged } from '../../membership/changed';
import type { Member } from '../../membership/members';
import type { Rules } from '../../membership/model';
import { findReleased, haveDaysMoved, isDueToday, withWaiting, type Side } from '../release/keeping-open';
import { timedModules } from '../release/waiting';
import { noteMovedVideos } from './former-modules';
import { readHistories } from './histories';
import { findLosses } from './losses';
import { pathOf } from './outline';
import { shelveProgress, unshelveProgress } from './shelf';
import type { Achievements, Path } from './standing';
import { readStarters } from './starters';

interface Change<T> {
  before: T;
  after: T;
}

interface PersonalChange extends Change<Side> {
  userId: number;
}

const sideOf = (pack: CatalogPackage, access: Access, { enrolments }: Membership): Side => ({
  path: pathOf(pack),
  enrolled: { ...access, enrolments },
});

function findAll(paths: Change<Path>, achieved: Achievements) {
  const { had, cutShort, after } = findReleased(paths.before, paths.after, achieved);
  return { had, cutShort, losses: findLosses(paths.before, after, achieved), waiting: after.waiting };
}

/** Stores what each customer would lose by the change of her path or her days. `catalog` is the present one. */
async function storeLosses(db: Db, catalog: Catalog, changes: PersonalChange[]) {
  const userIds = [...new Set(changes.map(({ userId }) => userId))];
  const historyOf = await readHistories(db, userIds);
  const hasStartedIn = await readStarters(db, catalog, userIds);
  const material = await db.selectFrom('attachments').select('module_id').distinct().execute();
  const withMaterial = new Set(material.map(({ module_id }) => module_id));
  const moduleIds = new Set(catalog.modules.map(({ id }) => id));
  const rows: Insertable<Tables['reached']>[] = [];
  // Customers go through the videos in order, so many would lose the same.
  const known = new Map<string, ReturnType<typeof findAll>>();
  const pace = pacer();
  for (const { userId, before, after } of changes) {
    const { programmeId, today } = after.enrolled;
    const { hasStarted, signature, achievedIn } = historyOf(userId);
    // Whoever has watched nothing begins with whatever comes first, so a course can be built in any order.
    if (!hasStarted || !hasStartedIn(userId, programmeId)) continue;
    const isTimed = [before, after].some(({ path }) => timedModules(path.outline).length > 0);
    const paths = isTimed
      ? withWaiting(before, after, achievedIn(programmeId))
      : { before: before.path, after: after.path };
    const waits = [paths.before, paths.after].map(({ waiting }) => Object.keys(waiting ?? {}).join());
    const key = [before.enrolled.packageId, after.enrolled.packageId, ...waits, signature].join('/');
    const { had, cutShort, losses, waiting } = known.get(key) ?? findAll(paths, achievedIn(programmeId));
    known.set(key, { had, cutShort, losses, waiting });

    const hers = { user_id: userId, programme_id: programmeId };
    for (const loss of losses) {
      const { kind, target } = loss;
      const isGone = kind !== 'call' && !(kind === 'video' ? catalog.videos : moduleIds).has(target);
      // She had nothing of a module without material, so what is added to it later waits for its day.
      const wasEmpty = kind === 'module' && waiting?.[target] !== undefined && !withMaterial.has(target);
      if (!isGone && !wasEmpty) rows.push({ ...hers, ...loss });
    }
    for (const target of had) rows.push({ ...hers, kind: 'released', target });
    for (const target of cutShort)
      if (!isDueToday(after, target)) rows.push({ ...hers, kind: 'released', target, opened_on: today });
    await pace();
  }
  for (const batch of batchesOf(rows)) {
    await db
      .insertInto('reached')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await pace();
  }
}

/** The packages, by id, in which the edit changed something that progress depends on. */
function changedPackages({ before, after }: Change<Catalog>): Map<number, Change<CatalogPackage>> {
  const changed = new Map<number, Change<CatalogPackage>>();
  for (const pack of after.packages) {
    const earlier = before.packages.find(({ details }) => details.id === pack.details.id);
    if (earlier && !isDeepStrictEqual(pathOf(earlier), pathOf(pack)))
      changed.set(pack.details.id, { before: earlier, after: pack });
  }
  return changed;
}

export async function keepAcrossEdit(db: Db, members: Member[], edit: Change<Catalog>): Promise<void> {
  const packages = changedPackages(edit);
  const changes = members
    .filter((member) => !isAdministrator(member))
    .flatMap((member) =>
      accessesOf(member).flatMap((access) => {
        const change = packages.get(access.packageId);
        if (!change) return [];
        return {
          userId: member.id,
          before: sideOf(change.before, access, member),
          after: sideOf(change.after, access, member),
        };
      }),
    );
  await storeLosses(db, edit.after, changes);
}

/** For another package, and for another count of her days, as after a new start or a renewal. */
async function keepAcrossMembership(trx: Db, { before, after }: Change<Member>, rules: Rules) {
  for (const access of accessesOf(after)) {
    const earlier = accessesOf(before).find(({ programmeId }) => programmeId === access.programmeId);
    if (!earlier) continue;
    const sidesIn = (catalog: Rules['catalog']) => ({
      before: sideOf(packageById(catalog, earlier.packageId), earlier, before),
      after: sideOf(packageById(catalog, access.packageId), access, after),
    });
    if (earlier.packageId === access.packageId && !haveDaysMoved(sidesIn(rules.catalog))) continue;
    const catalog = await readCatalog(trx);
    await storeLosses(trx, catalog, [{ userId: after.id, ...sidesIn(catalog) }]);
  }
}

/** From here on, no edit of the content and no change of membership sets a customer back. */
export function keepWhatIsReached({ db, clock }: Pick<Services, 'db' | 'clock'>): void {
  videoLeaving.listen(db, 'reached', shelveProgress);
  catalogEdited.listen(db, 'reached', async (trx, edit) => {
    await noteMovedVideos(trx, edit);
    await unshelveProgress(
      trx,
      [...edit.after.videos.keys()].filter((id) => !edit.before.videos.has(id)),
    );
    if (changedPackages(edit).size > 0) await keepAcrossEdit(trx, await readAllMembers(trx, clock()), edit);
  });
  membershipChanged.listen(db, 'reached', async (trx, { before, after, rules }) => {
    if (before) await keepAcrossMembership(trx, { before, after }, rules);
  });
}
