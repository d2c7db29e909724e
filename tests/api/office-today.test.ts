import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, dayOf } from '../../src/common/days';
import { DAY, HOUR } from '../../src/server/platform/clock';
import { startAcademy, startEmptyAcademy } from '../support/academy';
import { logIn } from '../support/client';
import { addCourse, addVideo, complete, packageLabels } from '../support/course';
import { plainToday } from '../support/plain-today';
import { importFile } from '../support/tables';
import { isThorough } from '../support/thorough';

const NAMES = ['anna', 'berta', 'clara'];

/** Changes go to a second instance, so the dashboard's caches can learn of them only from the database. */
async function withTwoInstances() {
  const academy = await startAcademy();
  const other = await startEmptyAcademy(academy.env);
  await addCourse(academy.admin);
  await addVideo(academy.admin, 3, 'F');
  for (const [index, name] of NAMES.entries()) {
    await academy.admin.put(`paks/${index + 1}`, { pak: { oneToOnePlan: [1, 2, null].slice(0, index + 1) } });
    await academy.addCustomer(name, { package: packageLabels[index] });
  }
  const pass = (time: number) => [academy, other].forEach((each) => each.pass(time));
  return { ...academy, otherUrl: other.url, pass };
}

const pick = <T>(items: T[], choice: number) => items[choice % items.length];

async function completeNext({ her }) {
  const { nextVideo } = (await her.post('user/refresh')).user;
  if (nextVideo)
    await her.send('POST', 'user/updateprogress', { completed: `${nextVideo.moduleId}/${nextVideo.videoId}` });
}

/** A step that is refused changes nothing, which is a case like any other. */
const steps: Record<string, (context: any) => unknown> = {
  completeNext,
  completeThree: async (context) => {
    for (let count = 0; count < 3; count += 1) await completeNext(context);
  },
  undo: async ({ her }) => {
    const { latestCompletion } = (await her.post('user/refresh')).user;
    return her.send('DELETE', `videos/${latestCompletion}/completion`);
  },
  watch: ({ her, videoId }) => her.send('PUT', `videos/${videoId}/position`, { seconds: 3 }),
  setProgress: ({ coach, id, n }) => coach.send('POST', `customers/${id}/progress`, { upToModule: 1 + (n % 3) }),
  resetProgress: ({ coach, id }) => coach.send('DELETE', `customers/${id}/progress`),
  changePackage: ({ coach, id, n }) => coach.send('PUT', `user/${id}`, { package: pick(packageLabels, n) }),
  moveEnd: ({ coach, id, n, today }) => coach.send('PATCH', `customers/${id}/term`, { end: addDays(today, n) }),
  pause: ({ coach, id, n }) => coach.send(n % 3 ? 'DELETE' : 'POST', `customers/${id}/pause`),
  setStatus: ({ coach, id, n }) => coach.send('POST', `user/${n % 3 ? 'putuseractive' : 'putusercomplete'}/${id}`),
  recordCall: ({ coach, id, n, today }) =>
    coach.send('POST', `customers/${id}/one-to-one-calls`, {
      date: addDays(today, -1 - n),
      time: '10:00',
      held: n % 3 > 0,
    }),
  sendWelcome: ({ coach, id, n }) => coach.send('PATCH', `customers/${id}`, { welcomePackageSent: n % 2 === 0 }),
  ask: ({ her }) => her.send('POST', 'user/support', { firstname: 'A', lastname: 'B', theme: 'Frage', message: '?' }),
  putOff: async ({ coach, n }) => {
    const need: any = pick((await coach.get('admin/today')).needs, n);
    if (need) await coach.post(`customers/${need.customer.id}/put-off`, { key: need.key, days: 5 });
  },
  addVideo: ({ coach, n }) => addVideo(coach, 1 + (n % 3), 'Neu'),
  deleteVideo: ({ coach, videoId }) => coach.send('DELETE', `videos/${videoId}`),
  restore: async ({ coach }) => coach.send('POST', `bin/${(await coach.get('bin'))[0]?.id}/restore`),
  reorder: ({ coach, n }) =>
    coach.put('paks/1', { pak: { modules: (n % 2 ? [2, 3, 1] : [1, 2, 3]).map((id) => ({ id })) } }),
  changeRule: ({ coach, n }) => coach.patch('settings', { accessOnlyInTerm: n % 2 === 0 }),
  wait: ({ pass, n }) => pass(n * 19 * HOUR),
  sweep: ({ sweep }) => sweep(),
};

test('the dashboard says what the plain derivation says, after every change', async () => {
  const { admin, db, services, otherUrl, pass, sweep } = await withTwoInstances();
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(steps)),
    who: fc.constantFrom(...NAMES),
    n: fc.nat(30),
    // Without a look in between, two changes can cancel out in a tally.
    isSeen: fc.boolean(),
  });
  const kinds = new Set();
  const history = fc.sample(fc.noBias(step), { seed: 20270309, numRuns: isThorough ? 800 : 120 });
  for (const [index, { name, who, n, isSeen }] of history.entries()) {
    const [coach, her] = [await logIn(otherUrl, 'coach'), await logIn(otherUrl, who)];
    const videoIds = (await coach.get('modules')).flatMap(({ videos }) => videos.map(({ id }) => id));
    const today = dayOf(services.clock());
    await steps[name]({ coach, her, id: her.user.id, n, videoId: pick(videoIds, n), today, pass, sweep });
    if (!isSeen) continue;
    const shown = await admin.get('admin/today');
    expect(shown, `step ${index}: ${name}`).toMatchObject(await plainToday(db, services.clock()));
    for (const { kind } of shown.needs) kinds.add(kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['call-due', 'call-unconfirmed', 'term-ending', 'inactive']));
});

test('the dashboard notices progress that was deleted, also when as much has been added since', async () => {
  const { admin, addCustomer, pass, sweep } = await startAcademy();
  const { A, B, C } = await addCourse(admin);
  const F = await addVideo(admin, 3, 'F');
  const customer = await addCustomer();
  const page = `customers/${customer.user.id}`;
  const standing = async () => (await admin.get('admin/today')).standing;
  const herModule = async () => (await standing()).modules.find(({ customers }) => customers > 0).number;

  await admin.patch(page, { everythingOpen: true });
  await complete(customer, A, B, F);
  expect(await herModule()).toBe(1);
  await admin.delete(`${page}/progress`);
  await complete(customer, A, B, C);
  expect(await herModule()).toBe(2);

  await admin.delete(`${page}/progress`);
  await admin.patch(page, { everythingOpen: true });
  await complete(customer, A, B, F);
  await customer.delete(`videos/${F.id}/completion`);
  await complete(customer, F);
  expect(await herModule()).toBe(1);
  await customer.delete(`videos/${F.id}/completion`);
  await complete(customer, C);
  expect(await herModule()).toBe(2);

  await admin.delete(`${page}/progress`);
  await complete(customer, A);
  await admin.delete(`videos/${A.id}`);
  expect((await standing()).notStarted).toBe(0);
  pass(40 * DAY);
  await sweep();
  expect((await standing()).notStarted).toBe(1);
});

test('the dashboard, the lists and the tiles hold every customer once, when they are read in several pieces', async () => {
  const { admin, db, services } = await startAcademy();
  const emails = Array.from({ length: 1100 }, (_, index) => `kundin${index}@example.org`);
  await importFile(admin, ['E-Mail', ...emails].join('\n'));
  await db.updateTable('users').set({ welcome_package_sent_on: null }).execute();
  await db
    .updateTable('users')
    .set({ created_at: services.clock() - DAY })
    .where('email', '=', emails.at(-1))
    .execute();

  expect((await admin.get('user/getactiveusers')).users.map(({ email }) => email)).toEqual(emails);
  expect((await admin.get('admin/overview')).usersActive).toBe(1100);
  const { needs, total, standing } = await admin.get('admin/today');
  expect([total, standing.notStarted]).toEqual([1100, 1100]);
  expect(needs.map(({ customer }) => customer.email)).toEqual([emails.at(-1), ...emails.slice(0, 99)]);
});
