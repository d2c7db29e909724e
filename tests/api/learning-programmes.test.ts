import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy, withCourse } from '../support/academy';
import { refusal } from '../support/client';
import { addAttachment, complete } from '../support/course';
import { addChallenge } from '../support/programmes';

const sessionOf = async (customer) => (await customer.post('user/refresh')).user;
const found = async (customer, query: string) =>
  (await customer.post('search', { query })).hits.map(({ text }) => text);

test('each of her programmes has its own progress and undo, and a closed one shuts her out of no other', async () => {
  const { admin, customer, A, B } = await withCourse();
  const { pack, module, X, Y } = await addChallenge(admin);
  const sheet = await addAttachment(admin, `modules/${module.id}`, 'Tagesblatt.pdf');
  const alone = await sessionOf(customer);
  expect(Object.keys(alone).filter((name) => /programme|bonus|group/i.test(name))).toEqual([]);
  expect(await found(customer, 'xylophon')).toEqual([]);

  await admin.post('customers/2/enrolments', { package: pack.label });
  const both = await complete(customer, A, X);
  expect(both).toMatchObject({
    package: 'WildHeart Basic',
    programmeName: expect.any(String),
    latestCompletion: A.id,
    nextVideo: { videoId: B.id },
    otherProgrammes: [
      { programmeName: 'Challenge', package: pack.label, latestCompletion: X.id, term: { daysLeft: 5 } },
    ],
  });
  expect(both.progress).toEqual({ 1: 'unlocked', [A.key]: 'completed', [B.key]: 'unlocked' });
  expect(both.otherProgrammes[0].progress).toEqual({
    [module.id]: 'unlocked',
    [X.key]: 'completed',
    [Y.key]: 'unlocked',
  });
  expect(await sessionOf(customer)).toEqual(both);
  expect(await customer.get('users/progress')).toEqual({ percent: 20, display: 20 });

  // Undoing two videos shuts the second again, although her very latest completion lies elsewhere.
  await complete(customer, B, Y);
  expect(await customer.send('DELETE', `videos/${A.id}/completion`)).toMatchObject({
    body: ['not-latest-completion', false],
  });
  await customer.delete(`videos/${B.id}/completion`);
  const { user } = await customer.delete(`videos/${A.id}/completion`);
  expect(user.progress).toEqual({ 1: 'unlocked', [A.key]: 'unlocked' });
  expect(user.otherProgrammes[0].latestCompletion).toBe(Y.id);

  await customer.post(`videos/${A.id}/notes`, { seconds: 1, text: 'Gedanke eins' });
  await admin.post('customers/2/pause');
  await customer.put(`videos/${X.id}/position`, { seconds: 7 });
  await customer.post(`videos/${X.id}/notes`, { seconds: 2, text: 'Gedanke zwei' });
  const paused = await sessionOf(customer);
  expect([paused.barrier, paused.otherProgrammes[0].barrier]).toEqual(['paused', undefined]);
  expect(await customer.get(`videos/${X.id}`)).toMatchObject({ seconds: 7 });
  expect(await customer.send('GET', `videos/${A.id}`)).toEqual(refusal(403, 'no-access'));
  expect((await customer.withCookie.raw('GET', sheet.url)).status).toBe(200);
  expect((await customer.get('notes')).map(({ text, videoId }) => [text, videoId])).toEqual([
    ['Gedanke zwei', X.id],
    ['Gedanke eins', undefined],
  ]);
  expect(await found(customer, 'gedanke')).toEqual(['Gedanke zwei']);
  expect(await found(customer, 'tagesblatt')).toEqual(['Tagesblatt.pdf']);
});

test("she gets the links, the workbook and the calls of her package alone, and her group's link while she waits", async () => {
  const { admin, addCustomer, logIn, pass } = await startAcademy();
  const { programme, pack } = await addChallenge(admin);
  const links = ['meetingUrl', 'bookingUrl', 'communityUrl', 'literatureUrl'];
  await admin.patch('settings', {
    ...Object.fromEntries(links.map((name) => [name, `https://example.org/geheim-${name}`])),
    mobileNumber: '0171 geheim',
    groupCallText: 'Code geheim',
    bookingText: 'Code geheim',
  });
  const workbook = await admin.put('workbook', {
    name: 'Workbook.pdf',
    upload: await admin.upload(Buffer.from('%PDF')),
  });
  const guest = await addCustomer('gast', { package: pack.label });
  const fileStatus = async (customer) => (await customer.withCookie.raw('GET', workbook.url)).status;

  expect(JSON.stringify(await guest.get('home'))).not.toContain('geheim');
  expect(await guest.get('home')).toMatchObject({ workbookUrl: '', oneToOneCalls: [] });
  expect([await guest.get('workbook'), await fileStatus(guest)]).toEqual([null, 403]);
  expect(JSON.stringify(await admin.get('admin/today'))).not.toContain('welcome-package');

  await admin.post('customers/2/enrolments', { package: 'WildHeart Ultimate' });
  await admin.post('customers/2/one-to-one-calls', { date: '2027-03-20', time: '10:00', held: false });
  const home = await guest.get('home');
  expect(home).toMatchObject({ workbookUrl: workbook.url, mobileNumber: '0171 geheim' });
  for (const name of links) expect(home[name]).toContain(name);
  expect(home.otherProgrammes).toMatchObject([{ programmeId: programme.id, workbookUrl: '', oneToOneCalls: [] }]);
  expect(JSON.stringify(home.otherProgrammes)).not.toContain('geheim');
  expect(await fileStatus(guest)).toBe(200);
  expect(JSON.stringify(await admin.get('admin/today'))).toContain('welcome-package');

  const communityUrl = 'https://example.org/april';
  const group = await admin.post('groups', { programme: 1, name: 'April', startsOn: '2027-04-01', communityUrl });
  await admin.post(`groups/${group.id}/members`, { customers: [2] });
  expect(await sessionOf(guest)).toMatchObject({
    barrier: 'not-started',
    term: { start: '2027-04-01' },
    group: { name: 'April', communityUrl },
  });
  expect(JSON.stringify(await guest.get('home'))).not.toContain('geheim');
  expect(await fileStatus(guest)).toBe(403);

  pass(25 * DAY);
  const started = await logIn('gast');
  expect(await started.get('home')).toMatchObject({ communityUrl, literatureUrl: expect.stringContaining('geheim') });
  await admin.post('customers/2/pause');
  expect(JSON.stringify([await sessionOf(started), await started.get('home')])).not.toContain(communityUrl);
});
