import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BASE_URL, startAcademy } from '../support/academy';
import { avatarForm, pictureForm } from '../support/avatar';
import { PASSWORD } from '../support/client';
import { addCourse, addRecording, addVideo, complete } from '../support/course';
import { checkout, connectProviders, sendDigistore, sendStripe } from '../support/payments';
import { addPasskey, enableCodes } from '../support/second-factors';
import { dumpDatabase } from '../support/tables';
import { addDeafWebhook, signUpTwice } from '../support/connections';
import { addChallenge } from '../support/programmes';

const her = {
  firstname: 'Quirina',
  lastname: 'Zwölfbeispiel',
  email: 'quirina.z@example.org',
  phone: '030 23125987',
  street: 'Einzigweg 9',
};
const HER_TRACES = /quirina|zwölfbeispiel|23125987|einzigweg/i;

/** A customer who has used everything, in an academy that writes its mail to files. */
async function withRichCustomer() {
  const academy = await startAcademy();
  const { admin, url, guest, services } = academy;
  const { A, B } = await addCourse(admin);
  const recording = await addRecording(admin);
  await connectProviders(admin);
  const other = await academy.addCustomer('andere');
  await other.post(`videos/${A.id}/notes`, { seconds: 1, text: 'Fremde Notiz' });

  await addDeafWebhook(admin);
  const { id } = await admin.post('user', { ...her, start: '2026-01-01' });
  await academy.runJobs();
  const bought = {
    email: her.email,
    address_first_name: her.firstname,
    address_last_name: her.lastname,
    address_street_name: 'Einzigweg',
  };
  await sendDigistore(url, 'on_payment', bought);
  await sendDigistore(url, 'on_payment', { ...bought, order_id: 'WAITING', product_id: '77' });
  await sendStripe(
    url,
    services.clock(),
    'checkout.session.completed',
    checkout({ customer_details: { email: her.email, name: 'Quirina Zwölfbeispiel' } }),
  );
  await admin.put(`user/${id}`, { password: PASSWORD });
  const customer = await academy.logIn(her.email);
  await addPasskey(customer, BASE_URL);
  await enableCodes(customer, services.clock());

  const form = await avatarForm();
  form.append('street', her.street);
  await customer.post('user/updateme', form);
  await complete(customer, A);
  for (const path of [`videos/${B.id}`, `recordings/${recording.id}`])
    await customer.put(`${path}/position`, { seconds: 1 });
  await admin.put('paks/1', { pak: { modules: [{ id: 2 }, { id: 1 }] } });
  const deleted = await addVideo(admin, 2, 'Gelöscht');
  await admin.post(`customers/${id}/progress`, { upToModule: 1 });
  await customer.put(`videos/${deleted.id}/position`, { seconds: 1 });
  await admin.delete(`videos/${deleted.id}`);
  await customer.post(`videos/${A.id}/notes`, { seconds: 1, text: 'Privat <script>x</script>' });
  await customer.put('journal/a', { text: 'Privat im Tagebuch, Quirina' });
  await customer.post('user/support', { ...her, theme: 'Frage', message: 'Gruß, Quirina' });
  await customer.send('POST', 'group-calls/2027-03-15/topics', { text: 'Mein Thema' }, { 'idempotency-key': 'thema' });
  await admin.patch(`videos/${B.id}`, { questions: [{ kind: 'text', text: 'Wer bist du?' }] });
  const [question] = (await admin.get(`videos/${B.id}`)).questions;
  await customer.put(`questions/${question.id}/answer`, { value: 'Ich bin Quirina', shared: true });
  await admin.post('threads/1/messages', { text: 'Danke, Quirina' });
  await customer.put('reminders', { kind: 'call', wanted: false });
  await customer.get('calendar-link');
  await customer.get('home');
  await admin.post('requests/1/replies', { text: 'Liebe Quirina' });
  const screenshots = [(await customer.post('user/screenshots', await pictureForm('photo'))).name];
  await customer.post('user/requests/1/messages', { text: 'Dankt Quirina', screenshots });
  await admin.put('modules/25/bonus', { audience: { programmes: [], packages: [], groups: [] } });
  await admin.put(`customers/${id}/bonus-modules`, { module: 25, given: true });
  await admin.post(`customers/${id}/coach-notes`, { text: 'Quirina ist mutig' });
  await admin.post(`customers/${id}/one-to-one-calls`, { date: '2027-03-20', time: '10:00', held: false });
  for (const key of ['welcome-package', 'constructor']) await admin.post(`customers/${id}/put-off`, { key, days: 3 });
  for (const to of [id, { people: [id, other.user.id] }]) {
    const subject = to === id ? 'Für Quirina' : 'Für euch';
    await admin.post('scheduled-mailings', { to, subject, message: 'Bald', date: '2027-06-01', time: '09:00' });
  }
  const challenge = await addChallenge(admin);
  await admin.post(`customers/${id}/enrolments`, { package: challenge.pack.label });
  await complete(customer, challenge.X, challenge.Y);
  await customer.patch(`programmes/${challenge.programme.id}/feedback`, {
    answers: [{ question: 'Wie war es?', text: 'Danke sagt Quirina' }],
  });
  await signUpTwice(academy, her.email);
  await guest.send('POST', 'login', { username: her.email, password: 'ganz falsch' });
  await guest.post('user/passwordforgot', { email: her.email });
  await academy.runJobs();
  await academy.db
    .insertInto('refused_addresses')
    .values({ user_id: id, address: her.email, detail: '550 No such user', created_at: services.clock() })
    .execute();
  await admin.post('mailings', { to: id, subject: 'Für {vorname}', message: 'Wartet noch.' });
  return { ...academy, id, customer, other, bought };
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => `${entry.parentPath}/${entry.name}`);

test('deleting her leaves nothing of her in any table or file, and a late message does not bring her back', async () => {
  const { admin, db, id, dataDir, runJobs, url, bought, other } = await withRichCustomer();
  const tablesWith = async (isHers) =>
    Object.entries(await dumpDatabase(db))
      .filter(([, rows]) => rows.some(isHers))
      .map(([name]) => name);
  const namesHer = (row) => HER_TRACES.test(JSON.stringify(row));
  const filesWithHer = () =>
    filesIn(dataDir).filter(
      (file) => /\/(avatars|screenshots)\//.test(file) || HER_TRACES.test(readFileSync(file, 'utf8')),
    );

  // A later table about customers fails here until `withRichCustomer` fills it.
  const aboutCustomers = (await db.introspection.getTables()).filter(({ columns }) =>
    columns.some(({ name }) => name === 'user_id'),
  );
  expect(await tablesWith((row) => row.user_id === id)).toEqual(aboutCustomers.map(({ name }) => name));
  expect(await tablesWith(namesHer)).toEqual(
    expect.arrayContaining([
      'users',
      'mails',
      'orders',
      'requests',
      'request_replies',
      'thread_messages',
      'audit_entries',
    ]),
  );
  expect(filesWithHer()).toEqual(
    expect.arrayContaining([expect.stringContaining('.eml'), expect.stringContaining('.webp')]),
  );

  await admin.delete(`user/${id}`);
  await runJobs();
  expect(await sendDigistore(url, 'on_payment', { ...bought, pay_sequence_no: '2' })).toBe('200 OK');
  expect(
    await tablesWith((row) => namesHer(row) || row.user_id === id || /ORD-1|pi_1/.test(JSON.stringify(row))),
  ).toEqual([]);
  expect(filesWithHer()).toEqual([]);
  expect(await other.get('notes')).toHaveLength(1);
});

/** Keys and bookkeeping that say nothing about her beyond what the download holds. */
const NOT_IN_THE_DOWNLOAD = [
  'one_time_links',
  'recovery_codes',
  'calendar_feeds',
  'mail_occasions',
  'call_results',
  'webhook_marks',
];
const SECTION_OF_TABLE = {
  logins: 'logins',
  passkeys: 'passkeys',
  audit_entries: 'accountChanges',
  completions: 'completions',
  bonus_gifts: 'bonusModules',
  finishes: 'finishes',
  reached: 'reached',
  shelved_completions: 'reached',
  shelved_viewings: 'reached',
  video_viewings: 'viewings',
  recording_viewings: 'viewings',
  notes: 'notes',
  answers: 'answers',
  sharing_consents: 'sharingConsents',
  journal_entries: 'journal',
  requests: 'requests',
  screenshots: 'screenshots',
  threads: 'conversations',
  news_marks: 'knownNews',
  mails: 'mails',
  refused_addresses: 'refusedAddress',
  group_call_topics: 'topics',
  one_to_one_calls: 'oneToOneCalls',
  coach_notes: 'coachNotes',
  put_off_needs: 'followUps',
  scheduled_mailings: 'scheduledMails',
  scheduled_recipients: 'scheduledMails',
  unwanted_reminders: 'unwantedReminders',
  orders: 'purchases',
  enrolments: 'enrolments',
  known_addresses: 'knownAddresses',
  signups: 'signups',
  webhook_messages: 'webhookMessages',
};

test("her download and the coach's each hold their own notes, all else about her, and no secret", async () => {
  const { admin, customer, id, db } = await withRichCustomer();
  const text = async (client, path) => (await client.raw('GET', path)).text();
  const [own, ownPage] = [await text(customer, 'user/data/json'), await text(customer, 'user/data/html')];
  const [request, requestPage] = [
    await text(admin, `customers/${id}/data/json`),
    await text(admin, `customers/${id}/data/html`),
  ];

  expect(requestPage).toContain('<dd>constructor</dd>');
  const both = { ...JSON.parse(own), ...JSON.parse(request) };
  for (const { name, columns } of await db.introspection.getTables()) {
    if (!columns.some((column) => column.name === 'user_id') || NOT_IN_THE_DOWNLOAD.includes(name)) continue;
    expect(both[SECTION_OF_TABLE[name]]?.length, name).toBeGreaterThan(0);
  }
  expect(JSON.parse(own)).toMatchObject({
    account: her,
    avatar: expect.stringMatching(/^data:image\/webp/),
    requests: [{ replies: [{ text: 'Liebe Quirina' }] }],
  });

  for (const file of [own, ownPage])
    expect([file.includes('Privat '), file.includes('ist mutig')]).toEqual([true, false]);
  for (const file of [request, requestPage])
    expect([file.includes('Privat '), file.includes('ist mutig')]).toEqual([false, true]);
  expect(own + ownPage + request + requestPage).not.toMatch(/argon2|Fremde Notiz|andere@|passwort-zurucksetzen|\.ics/);
  expect(ownPage).toContain('<dt>Ende</dt><dd>9. September 2027</dd>');
  expect(ownPage + requestPage).not.toMatch(/<script|<(dt|h2)>[a-z]/);
});

test("taking a stranger's address does not give her that stranger's order, and her own goes with her under any address", async () => {
  const { admin, url, addCustomer, db } = await startAcademy();
  await connectProviders(admin);
  const customer = await addCustomer();
  await sendDigistore(url, 'on_payment', { product_id: '77', order_id: 'FREMD' });
  await sendDigistore(url, 'on_payment', { product_id: '77', order_id: 'EIGEN', email: 'kundin@example.org' });
  await customer.post('user/updateme', { email: 'zoe@example.org' });
  expect(((await (await customer.raw('GET', 'user/data/json')).json()) as any).purchases).toMatchObject([
    { orderNumber: 'EIGEN' },
  ]);

  await customer.post('user/updateme', { email: 'neu@example.org' });
  await admin.delete('user/2');
  expect((await dumpDatabase(db)).orders).toMatchObject([{ order_number: 'FREMD' }]);
});
