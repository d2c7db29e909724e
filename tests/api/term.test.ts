import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, addVideo, complete } from '../support/course';

const termOf = async (customer) => (await customer.post('user/refresh')).user.term;

test("a term runs for her package's months, and a short month ends it on its last day", async () => {
  const { admin } = await startAcademy();
  const add = async (name, fields) => (await admin.post('user', { email: `${name}@example.org`, ...fields })).term;
  expect(await add('a', {})).toEqual({ start: '2027-03-09', end: '2027-09-09', daysLeft: 184 });
  expect((await add('b', { start: '2026-08-31' })).end).toBe('2027-02-28');
  expect((await add('c', { start: '2027-08-31' })).end).toBe('2028-02-29');
  expect((await add('d', { package: 'WildHeart Ultimate' })).end).toBe('2028-01-09');

  await admin.patch('paks/1', { pak: { months: 7 } });
  expect((await add('e', {})).end).toBe('2027-10-09');
  expect((await admin.get('customers/2')).term.end).toBe('2027-09-09');
  expect(await admin.send('POST', 'user', { email: 'f@example.org', start: '2027-02-31' })).toEqual(
    objection({ start: 'invalid-date' }),
  );
});

test('the day changes at midnight in Berlin', async () => {
  const { addCustomer, setTime } = await startAcademy();
  setTime('2027-03-09T23:00Z');
  expect((await addCustomer()).user.term.start).toBe('2027-03-10');
});

test('a pause freezes what is left, and an end that is set during it holds', async () => {
  const { admin, addCustomer, pass } = await startAcademy();
  const customer = await addCustomer();
  await admin.post('customers/2/pause');
  pass(10 * DAY);
  await admin.post('customers/2/pause');
  expect(await termOf(customer)).toEqual({
    start: '2027-03-09',
    end: '2027-09-19',
    daysLeft: 184,
    pausedSince: '2027-03-09',
  });

  expect((await admin.patch('customers/2/term', { end: '2027-10-01' })).end).toBe('2027-10-01');
  pass(DAY);
  await admin.delete('customers/2/pause');
  pass(DAY);
  await admin.delete('customers/2/pause');
  expect(await termOf(customer)).toEqual({ start: '2027-03-09', end: '2027-10-02', daysLeft: 195 });
  expect(await admin.send('PATCH', 'customers/2/term', { end: '2027-03-08' })).toEqual(
    objection({ end: 'before-start' }),
  );
  expect(await admin.send('POST', 'customers/1/pause')).toEqual(refusal(409, 'not-a-customer'));
});

test('another package moves the end, and keeps an extension', async () => {
  const { admin } = await startAcademy();
  await admin.post('user', { email: 'a@example.org', start: '2026-08-31' });
  await admin.patch('customers/2/term', { end: '2027-03-13' });
  expect((await admin.put('user/2', { package: 'WildHeart Elite' })).term.end).toBe('2027-05-13');
  expect((await admin.put('user/2', { package: 'WildHeart Basic' })).term.end).toBe('2027-03-13');
  expect((await admin.patch('customers/2/term', { start: '2026-09-10' })).end).toBe('2027-03-23');
});

test('the end of the term and "completed" close nothing until a setting says so', async () => {
  const { admin, addCustomer } = await startAcademy();
  const ended = await addCustomer('a', { start: '2026-09-08' });
  const lastDay = await addCustomer('b', { start: '2026-09-09' });
  const early = await addCustomer('c', { start: '2027-03-10' });
  const done = await addCustomer('d');
  await admin.post(`user/putusercomplete/${done.user.id}`);
  const barriers = () =>
    Promise.all(
      [ended, lastDay, early, done, admin].map(
        async (each) => (await each.post('user/refresh')).user.barrier ?? 'open',
      ),
    );

  expect(await barriers()).toEqual(['open', 'open', 'open', 'open', 'open']);
  await admin.patch('settings', { accessOnlyInTerm: true });
  expect(await barriers()).toEqual(['term-ended', 'open', 'not-started', 'open', 'open']);
  await admin.patch('settings', { accessOnlyInTerm: false, accessEndsWhenCompleted: true });
  expect(await barriers()).toEqual(['open', 'open', 'open', 'completed', 'open']);
});

test('without access no answer holds an address and no file opens, but profile, notes and support stay', async () => {
  const academy = await startAcademy();
  const { admin, contracts } = academy;
  const A = await addVideo(admin, 1, 'A');
  const B = await addUploadedVideo(admin, 1, 'B');
  await addCaptions(admin, `videos/${A.id}`);
  const sheet = await addAttachment(admin, 'modules/1');
  const workbook = await admin.put('workbook', {
    name: 'Workbook.pdf',
    upload: await admin.upload(Buffer.from('%PDF')),
  });
  const recording = await addRecording(admin, 'secret-call.mp4');
  const links = ['meetingUrl', 'bookingUrl', 'communityUrl', 'literatureUrl', 'workbookUrl'].map((name) => [
    name,
    'https://example.org/secret-link',
  ]);
  await admin.patch('settings', {
    ...Object.fromEntries(links),
    mobileNumber: 'secret-number',
    groupCallText: 'secret-link',
  });
  const customer = await academy.addCustomer('kundin', { package: 'WildHeart Ultimate' });
  await complete(customer, A);
  await customer.post(`videos/${A.id}/notes`, { seconds: 1, text: 'Mein Gedanke' });
  const feed = new URL((await customer.get('calendar-link')).url).pathname;

  async function everythingSheReads() {
    const paths = contracts
      .filter(({ method, access }) => method === 'GET' && access === 'user')
      .map(({ path }) => path.replace(':id', '1'));
    const answers = await Promise.all([...paths, feed].map(async (path) => (await customer.raw('GET', path)).text()));
    return (
      answers.join() +
      JSON.stringify([await customer.post('user/refresh'), await customer.post('search', { query: 'Satz' })])
    );
  }
  const secrets = [
    'secret-A',
    'secret-call',
    'secret-link',
    'secret-number',
    'ganzer Satz',
    'Workbook.pdf',
    'Blatt.pdf',
  ];
  const before = await everythingSheReads();
  expect(secrets.filter((secret) => !before.includes(secret))).toEqual([]);

  await admin.post('customers/2/pause');
  const after = await everythingSheReads();
  expect(secrets.filter((secret) => after.includes(secret))).toEqual([]);
  for (const path of [`/api/videos/${B.id}/file`, sheet.url, workbook.url, recording.url]) {
    expect(await customer.withCookie.send('GET', path)).toEqual(refusal(403, 'no-access'));
  }
  expect(await customer.send('POST', 'group-calls/2027-03-15/topics', { text: 'x' })).toEqual(
    refusal(403, 'no-access'),
  );

  const again = await academy.logIn('kundin');
  expect(again.user).toMatchObject({ barrier: 'paused', progress: { [A.key]: 'completed' } });
  expect(await again.get('notes')).toMatchObject([{ text: 'Mein Gedanke', title: 'A' }]);
  expect((await again.post('user/updateme', { city: 'Musterstadt' })).user.address.city).toBe('Musterstadt');
  await again.post('user/support', { firstname: 'A', lastname: 'B', theme: 'Zurück', message: 'Ich bin wieder da.' });
  expect(await again.get('user/requests')).toHaveLength(1);
});

test('a setting limits her to the recordings since her own start', async () => {
  const { admin, addCustomer } = await startAcademy();
  const before = await addRecording(admin, '2027-03-08 Davor.mp4');
  await addRecording(admin, '2027-03-09 Danach.mp4');
  const customer = await addCustomer();
  expect(await customer.get('callfolder')).toHaveLength(2);

  await admin.patch('settings', { recordingsOnlySinceStart: true });
  expect(await customer.get('callfolder')).toEqual(['2027-03-09 Danach.mp4']);
  expect((await customer.raw('GET', before.url)).status).toBe(404);
  expect((await customer.post('search', { query: 'Davor' })).hits).toEqual([]);
  expect(await admin.get('callfolder')).toHaveLength(2);
});

test('an upgrade after the end gives its added months from today', async () => {
  const { admin } = await startAcademy();
  await admin.post('user', { email: 'a@example.org', start: '2026-01-01' });
  expect((await admin.put('user/2', { package: 'WildHeart Elite' })).term.end).toBe('2027-05-09');
});
