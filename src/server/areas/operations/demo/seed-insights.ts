import { DAY } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { findByLoginName } from '../../accounts/login-names';
import { packageById, packagesIn, readCatalog, type Catalog } from '../../content/catalog/catalog';
import { recordCompletions } from '../../learning/progress/completions';
import { playableIds } from '../../learning/progress/outline';
import { enrol, setStatus } from '../../membership/commands';
import { changeMembership, readRules } from '../../membership/members';
import { inTurn, onNewest } from '../../membership/model';
import { lessonsWithCurve } from '../../office/insights/curves';
import { readStored, writeStored } from '../../site/settings/store';
import { sampleProgrammes } from './sample-business';
import { HARD_LESSON, samplePerson, stories } from './sample-people';

/** The sample customers whose positions make the viewing curves. Those with a printed login are not among them. */
const VIEWERS = { from: 9, to: 40 };
const WATCHED_LESSONS = 30;
const WENT_ON_DAYS_AGO = 100;

/** The part of a lesson that she has watched: mostly all, and of the hard one often no more than its first third. */
function watchedPart(person: number, lesson: number): number {
  if (lesson === HARD_LESSON && person % 5 === 1) return 0.38;
  const chance = ((person * 7 + lesson * 13) % 29) / 29;
  return chance < 0.05 + (lesson % 4) * 0.05 ? 0.15 + chance * 3.5 : 1;
}

async function seedPositions(trx: Db, catalog: Catalog, user: User, index: number, now: number): Promise<void> {
  const done = await trx.selectFrom('completions').selectAll().where('user_id', '=', user.id).execute();
  const lessons = lessonsWithCurve(catalog, catalog.modules[0]?.programmeId ?? 0).slice(0, WATCHED_LESSONS);
  const viewings = lessons.flatMap(({ id, seconds }, lesson) => {
    const completion = done.find(({ video_id }) => video_id === id);
    if (!completion) return [];
    const position_seconds = Math.floor(seconds * watchedPart(index, lesson));
    const watched_at = Math.min(completion.completed_at, now - 7 * DAY);
    return { user_id: user.id, video_id: id, position_seconds, watched_at };
  });
  if (viewings.length === 0) return;
  await trx
    .insertInto('video_viewings')
    .values(viewings)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function moveProgressBack(trx: Db, user: User, days: number): Promise<void> {
  await trx
    .updateTable('completions')
    .set((eb) => ({ completed_at: eb('completed_at', '-', days * DAY) }))
    .where('user_id', '=', user.id)
    .execute();
  await trx
    .updateTable('video_viewings')
    .set((eb) => ({ watched_at: eb('watched_at', '-', days * DAY) }))
    .where('user_id', '=', user.id)
    .execute();
}

/** Her further programme is over too, so she stays among the completed customers. */
async function seedNextProgramme(trx: Db, catalog: Catalog, user: User, now: number): Promise<void> {
  const programme = catalog.programmes.find(({ name }) => name === sampleProgrammes.journey.name);
  const packageId = packagesIn(catalog, programme?.id ?? 0)[0]?.details.id;
  if (packageId === undefined) return;
  const command = inTurn(enrol(packageId, 'coach'), onNewest(setStatus('completed')));
  await changeMembership(trx, user, command, await readRules(trx, now - WENT_ON_DAYS_AGO * DAY));
  await recordCompletions(trx, user.id, playableIds(packageById(catalog, packageId).modules), now - 30 * DAY);
}

/** Gives some sample customers a past: a while without progress, a further programme, and positions in videos. */
export async function seedInsights({ db, clock }: Services): Promise<void> {
  const catalog = await readCatalog(db);
  await editAccounts(db, async (trx) => {
    if ((await readStored(trx, { demoInsights: false })).demoInsights) return;
    for (let index = VIEWERS.from; index < VIEWERS.to; index += 1) {
      const user = await findByLoginName(trx, samplePerson(index).username);
      if (!user) continue;
      const { idleDays, goesOn } = stories[index] ?? {};
      if (idleDays) await moveProgressBack(trx, user, idleDays);
      await seedPositions(trx, catalog, user, index, clock());
      if (goesOn) await seedNextProgramme(trx, catalog, user, clock());
    }
    await writeStored(trx, { demoInsights: true });
  });
}
