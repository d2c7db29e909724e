import { randomInt } from 'node:crypto';
import { dayOf } from '../../../../common/days';
import { publicLinks } from '../../../../contracts/site/public-links';
import { memberLinks } from '../../../../contracts/site/settings';
import { DAY } from '../../../platform/clock';
import { found } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { createAccount, editAccounts } from '../../accounts/accounts';
import { createAdministrator, hasAdministrator } from '../../accounts/administrators';
import { noteActivity } from '../../accounts/last-active';
import { hashNewPassword } from '../../accounts/passwords';
import { recordCompletions } from '../../learning/progress/completions';
import { playableIds } from '../../learning/progress/outline';
import { enrol, setStatus } from '../../membership/commands';
import { changeMembership, readRules } from '../../membership/members';
import { inTurn } from '../../membership/model';
import { readStored, storedOnce, writeStored } from '../../site/settings/store';
import { featured, samplePerson } from './sample-people';
import { sampleAssistant, seedAssistant } from './seed-assistant';
import { seedCare, seedCoaching } from './seed-coaching';
import { seedContent, seedNotes } from './seed-content';
import { seedJournal } from './seed-journal';
import { seedInsights } from './seed-insights';
import { seedIntroductions } from './seed-introductions';
import { seedLessons } from './seed-lessons';
import { seedMailings } from './seed-mailings';
import { seedMedia } from './seed-media';
import { seedOffline } from './seed-offline';
import { seedNews } from './seed-news';
import { seedPurchases } from './seed-purchases';
import { recordViewing } from '../../learning/watching/positions';
import { businessPeople } from './sample-business';
import { seedAnswers } from './seed-answers';
import { booker, seedBooking } from './seed-booking';
import { seedBusiness } from './seed-business';
import { seedSupport } from './seed-support';
import { seedThreads } from './seed-threads';
import { seedTimelines } from './seed-timelines';
import { finisher, seedEnding } from './seed-ending';

const CUSTOMERS_PER_TRANSACTION = 250;
const coach = { username: 'admin', email: 'admin@example.org', firstname: 'Maria', lastname: 'Muster' };

async function seedSettings({ db }: Services): Promise<void> {
  const links = Object.keys({ ...publicLinks.shape, ...memberLinks.shape }).map((name) => [
    name,
    `https://example.org/${name.replace('Url', '').toLowerCase()}`,
  ]);
  await writeStored(db, {
    ...Object.fromEntries(links),
    supportEmail: 'hallo@example.org',
    mobileNumber: '0171 3920000',
  } as object);
}

async function seedCustomers({ db, clock }: Services, count: number, passwordHash: string): Promise<void> {
  const rules = await readRules(db, clock());
  const { packages } = rules.catalog;
  const { demoCustomers } = await readStored(db, { demoCustomers: 0 });
  for (let first = demoCustomers; first < count; first += CUSTOMERS_PER_TRANSACTION) {
    const end = Math.min(count, first + CUSTOMERS_PER_TRANSACTION);
    await editAccounts(db, async (trx) => {
      for (let index = first; index < end; index += 1) {
        const { packageIndex, share, isInvited, isCompleted, elapsed, daysAway, address, ...person } =
          samplePerson(index);
        const { details, modules } = found(packages[packageIndex]);
        const joined = clock() - Math.round(elapsed * details.months * 30.4) * DAY;
        const fields = { ...person, ...address, passwordHash: isInvited ? undefined : passwordHash };
        const enrolling = inTurn(enrol(details.id, 'coach'), isCompleted && setStatus('completed'));
        const account = await createAccount(trx, fields, 'coach', joined);
        const { after: user } = await changeMembership(trx, account, enrolling, { ...rules, today: dayOf(joined) });
        const { id } = user;
        await seedCare(trx, user, { index, share, details }, clock());
        const videoIds = playableIds(modules);
        const doneCount = Math.round(videoIds.length * share);
        const lastActive = Math.max(joined, clock() - daysAway * DAY);
        if (!isInvited) await noteActivity(trx, id, lastActive);
        await recordCompletions(trx, id, videoIds.slice(0, doneCount), lastActive);
        const current = videoIds[doneCount];
        if (current && doneCount > 0) await recordViewing(trx, id, current, 9, lastActive);
        if (index < featured.length) await seedNotes(trx, id, videoIds.slice(0, doneCount + 1).slice(-3), lastActive);
      }
      await writeStored(trx, { demoCustomers: end });
    });
  }
}

/** Fills in what the sample academy still lacks, and gives the logins to show. */
export async function seedDemo(services: Services, customers: number) {
  const { db, clock } = services;
  const password = await storedOnce(db, 'demoPassword', `demo-${randomInt(1000, 10_000)}-${randomInt(1000, 10_000)}`);
  const passwordHash = await hashNewPassword(password, 'password');
  if (!(await hasAdministrator(db))) {
    await seedContent(services);
    await seedSettings(services);
    await editAccounts(db, (trx) => createAdministrator(trx, { ...coach, passwordHash }, clock()));
  }
  await seedCustomers(services, customers, passwordHash);
  await seedCoaching(services);
  await seedTimelines(services);
  await seedSupport(services);
  await seedBooking(services);
  await seedPurchases(services, customers);
  await seedBusiness(services, passwordHash);
  await seedLessons(services);
  await seedMedia(services);
  await seedAnswers(services);
  await seedThreads(services);
  await seedEnding(services);
  await seedJournal(services);
  await seedIntroductions(services);
  await seedOffline(services);
  await seedMailings(services);
  await seedInsights(services);
  await seedNews(services);
  await seedAssistant(services, passwordHash);
  const further = businessPeople.flatMap(({ role, firstname }) =>
    role ? { role, username: firstname.toLowerCase() } : [],
  );
  return [
    { role: 'Administrator', ...coach },
    ...featured,
    ...further,
    ...[booker, finisher].filter(({ index }) => customers > index),
    { role: 'Assistant', ...sampleAssistant },
  ].map(({ role, username }) => ({
    role,
    username,
    password,
  }));
}
