import { randomInt } from 'node:crypto';
import path from 'node:path';
import { memberLinks, publicLinks } from '../../../contracts/settings';
import { DAY } from '../../platform/clock';
import { packageRoot } from '../../platform/package-root';
import type { Services } from '../../platform/services';
import { createAccount, editAccounts } from '../accounts/accounts';
import { createAdministrator, hasAdministrator } from '../accounts/administrators';
import { hashNewPassword } from '../accounts/passwords';
import { readCatalog } from '../catalog/catalog';
import { appendVideo, editCatalog, rename } from '../catalog/editing';
import { nextGroupCall } from '../dashboard/next-call';
import { storeVideo } from '../media/media';
import { recordCompletions, recordViewing } from '../progress/facts';
import { playableIds } from '../progress/outline';
import { addRecording, readRecordings } from '../recordings/recordings';
import { readStored, storedOnce, writeStored } from '../settings/store';
import { sampleCallTopics, sampleCourse } from './sample-course';
import { featured, samplePerson } from './sample-people';

const CLIPS = 3;
const CUSTOMERS_PER_TRANSACTION = 250;
const coach = { username: 'admin', email: 'admin@example.org', firstname: 'Maria', lastname: 'Muster' };

const clip = (index: number) => ({
  file: path.join(packageRoot, `assets/demo/clip-${(index % CLIPS) + 1}.mp4`),
  disposable: false,
});

/** It takes up where an interrupted run stopped. */
async function seedContent(services: Services): Promise<void> {
  const { db, storage, clock } = services;
  for (const [index, module] of (await readCatalog(db)).modules.entries()) {
    const [name = '', ...titles] = sampleCourse[index] ?? [];
    await editCatalog(db, (trx) => rename(trx, 'modules', module.id, name));
    for (const title of titles.slice(module.videos.length)) {
      await storeVideo(services, clip(index + 2), (media) =>
        editCatalog(db, (trx) => appendVideo(trx, { moduleId: module.id, name: title, source: { media } })),
      );
    }
  }

  const nextCall = Date.parse(nextGroupCall(clock()).startsAt);
  for (const [index, topic] of [...sampleCallTopics.entries()].slice((await readRecordings(storage)).length)) {
    const day = new Date(nextCall - (index + 1) * 7 * DAY).toISOString().slice(0, 10);
    await addRecording(services, `${day} ${topic}.mp4`, clip(index));
  }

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
  const { packages } = await readCatalog(db);
  const { demoCustomers } = await readStored(db, { demoCustomers: 0 });
  for (let first = demoCustomers; first < count; first += CUSTOMERS_PER_TRANSACTION) {
    const end = Math.min(count, first + CUSTOMERS_PER_TRANSACTION);
    await editAccounts(db, async (trx) => {
      for (let index = first; index < end; index += 1) {
        const { packageIndex, share, isInvited, ...person } = samplePerson(index);
        const { terms, modules = [] } = packages[packageIndex] ?? {};
        const { id } = await createAccount(
          trx,
          {
            ...person,
            packageId: terms?.id ?? 1,
            passwordHash: isInvited ? undefined : passwordHash,
            status: share === 1 ? 'completed' : 'active',
          },
          clock() - Math.round(2 + share * 170) * DAY,
        );
        const videoIds = playableIds(modules);
        const doneCount = Math.round(videoIds.length * share);
        const lastActive = clock() - (index % 20) * DAY;
        await recordCompletions(trx, id, videoIds.slice(0, doneCount), lastActive);
        const current = videoIds[doneCount];
        if (current && doneCount > 0) await recordViewing(trx, id, current, 9, lastActive);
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
    await editAccounts(db, (trx) => createAdministrator(trx, { ...coach, passwordHash }, clock()));
  }
  await seedCustomers(services, customers, passwordHash);
  return [{ role: 'Administrator', ...coach }, ...featured].map(({ role, username }) => ({ role, username, password }));
}
