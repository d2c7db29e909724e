import { addDays, dayOf } from '../../../../common/days';
import { DAY } from '../../../platform/clock';
import type { Db, User } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { createAccount, editAccounts } from '../../accounts/accounts';
import { noteActivity } from '../../accounts/last-active';
import { packageById, readCatalog } from '../../content/catalog/catalog';
import { appendModule, editCatalog } from '../../content/catalog/editing';
import { setPace } from '../../content/catalog/release';
import { appendProgramme, appendPackage } from '../../content/programmes/adding';
import { recordCompletions } from '../../learning/progress/completions';
import { playableIds } from '../../learning/progress/outline';
import { enrol } from '../../membership/commands';
import { joinGroup } from '../../membership/group-commands';
import { addGroup } from '../../membership/groups';
import { changeMembership, memberIn, readRules } from '../../membership/members';
import { inTurn } from '../../membership/model';
import { readStored, writeStored } from '../../site/settings/store';
import { businessPeople, sampleProgrammes, type SampleProgramme } from './sample-business';
import { sampleDescription } from './sample-words';
import { seedBonus } from './seed-bonus';
import { addFinishedClip } from './seed-content';
import { seedConnections } from './seed-connections';
import { seedEvents } from './seed-events';
import { seedSubscription } from './seed-purchases';

/** The ids of what the further programmes consist of, for the seeds that build on them. */
export interface SampleBusiness {
  programmes: Record<SampleProgramme, { id: number; packageId: number; moduleIds: number[] }>;
  groups: { running: number; waiting: number };
}

const DAYS_RUNNING = 16;
const DAYS_WAITING = 12;

async function addProgramme(trx: Db, sample: (typeof sampleProgrammes)[SampleProgramme]) {
  const id = await appendProgramme(trx, sample.name);
  const packageId = await appendPackage(trx, { programme: id, ...sample.package });
  const moduleIds: number[] = [];
  for (const name of sample.modules) moduleIds.push(await appendModule(trx, name, [packageId]));
  return { id, packageId, moduleIds };
}

async function addOffers(trx: Db, today: string): Promise<SampleBusiness> {
  const programmes = {
    challenge: await addProgramme(trx, sampleProgrammes.challenge),
    course: await addProgramme(trx, sampleProgrammes.course),
    journey: await addProgramme(trx, sampleProgrammes.journey),
    circle: await addProgramme(trx, sampleProgrammes.circle),
  };
  const { course, journey, circle } = programmes;
  const offer = (packageId: number) => trx.updateTable('packages').where('id', '=', packageId);
  await offer(course.packageId).set({ price_text: '49 €', checkout_url: 'https://example.org/kaufen' }).execute();
  await offer(journey.packageId).set({ includes_community: 1, price_text: '3 × 190 €' }).execute();
  await offer(circle.packageId)
    .set({ length_unit: 'while-paid', includes_community: 1, price_text: '29 € im Monat' })
    .execute();
  await trx.updateTable('programmes').set({ order_mode: 'free' }).where('id', 'in', [course.id, circle.id]).execute();
  await setPace(trx, programmes.challenge.id, 1);
  await setPace(trx, journey.id, 7);

  const group = (name: string, days: number) =>
    addGroup(trx, {
      programme: journey.id,
      name,
      startsOn: addDays(today, days),
      communityUrl: 'https://example.org/gruppe',
    });
  return {
    programmes,
    groups: {
      running: await group('Gruppe Löwenherz', -DAYS_RUNNING),
      waiting: await group('Gruppe Morgenrot', DAYS_WAITING),
    },
  };
}

async function addVideos(services: Services, { programmes }: SampleBusiness): Promise<void> {
  const ids = Object.values(programmes).flatMap(({ moduleIds }) => moduleIds);
  for (const module of (await readCatalog(services.db)).modules)
    if (ids.includes(module.id) && module.videos.length === 0)
      await addFinishedClip(services, module, module.name, sampleDescription(module.name));
}

/** She joined some days ago, and has done the first two videos. */
async function enrolSample(trx: Db, user: User, packageId: number, groupId: number | undefined, now: number) {
  const rules = await readRules(trx, now - 3 * DAY);
  const { details, modules } = packageById(rules.catalog, packageId);
  const source = details.name === sampleProgrammes.challenge.package.name ? 'signup' : 'coach';
  const { after } = await changeMembership(
    trx,
    user,
    inTurn(enrol(packageId, source), groupId !== undefined && joinGroup(groupId)),
    rules,
  );
  if (memberIn(after, details.programmeId).term.start <= rules.today)
    await recordCompletions(trx, user.id, playableIds(modules).slice(0, modules.length > 2 ? 2 : 1), now - DAY);
}

async function addHolders(trx: Db, { programmes, groups }: SampleBusiness, passwordHash: string, now: number) {
  for (const { firstname, holds, group } of businessPeople) {
    const username = firstname.toLowerCase();
    const fields = { firstname, lastname: 'Beispiel', username, email: `${username}@example.org`, passwordHash };
    const user = await createAccount(trx, fields, 'coach', now - DAYS_RUNNING * DAY);
    await noteActivity(trx, user.id, now - DAY);
    for (const name of holds)
      await enrolSample(
        trx,
        user,
        programmes[name].packageId,
        name === 'journey' && group ? groups[group] : undefined,
        now,
      );
  }
}

/** Every fifth customer of the first programme has a second one, apart from the first ten. */
async function addSecondProgrammes(trx: Db, { programmes, groups }: SampleBusiness, now: number) {
  const rules = await readRules(trx, now - 3 * DAY);
  const customers = await trx.selectFrom('users').selectAll().where('type', '=', 'regular').orderBy('id').execute();
  const chosen = customers.filter((_, index) => index >= 10 && index % 5 === 0);
  for (const [index, user] of chosen.entries()) {
    const { packageId } = found(Object.values(programmes)[index % 4]);
    const joining = packageId === programmes.journey.packageId && joinGroup(groups.running);
    await changeMembership(trx, user, inTurn(enrol(packageId, 'coach'), joining), rules);
  }
}

/** Four more programmes, two groups and their customers. It takes up where an interrupted run stopped. */
export async function seedBusiness(services: Services, passwordHash: string): Promise<void> {
  const { db, clock } = services;
  const stored = await readStored(db, { demoBusiness: '', demoBusinessDone: false });
  if (stored.demoBusinessDone) return;
  const business = stored.demoBusiness
    ? (JSON.parse(stored.demoBusiness) as SampleBusiness)
    : await editCatalog(db, async (trx) => {
        const added = await addOffers(trx, dayOf(clock()));
        await writeStored(trx, { demoBusiness: JSON.stringify(added) });
        return added;
      });
  await addVideos(services, business);
  await seedBonus(services, business.programmes.journey.packageId, business.groups.running);
  await seedSubscription(services, business.programmes.circle.packageId);
  await seedEvents(services, business.groups.running, business.programmes.circle.id);
  await editAccounts(db, async (trx) => {
    await addSecondProgrammes(trx, business, clock());
    await addHolders(trx, business, passwordHash, clock());
    await seedConnections(trx, business.programmes.challenge.packageId, clock());
    await writeStored(trx, { demoBusinessDone: true });
  });
}
