import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/server/platform/clock';
import { withoutWriting } from '../../src/server/platform/http/viewing';
import { startAcademy, withCourse } from '../support/academy';
import { addQuestions, photoForm } from '../support/answers';
import { addCoaching, everyDay, slotsOf } from '../support/booking';
import { createClient, refusal } from '../support/client';
import { addAttachment, addCaptions, addRecording, addUploadedVideo, addVideo, complete } from '../support/course';
import { nameOf } from '../support/furnished';
import { connectProviders, sendDigistore } from '../support/payments';
import { addChallenge, audienceOf } from '../support/programmes';
import { dumpDatabase, whileRefusingInserts } from '../support/tables';
import { viewAs } from '../support/viewing';

const SECRET = 'Zaunkönig streng-geheim';
const NOT_AUTHORIZED = refusal(401, 'not-authorized');

/** The status and body of every contract, for each id that could be hers. */
async function askEverything(view, contracts) {
  const answers: Record<string, string> = {};
  for (const { method, path, viewable } of contracts)
    for (const id of viewable && path.includes(':') ? [1, 2, 3] : [2]) {
      const address = path.replace(/:\w+/g, String(id));
      const response = await view.raw(method, address, path === 'search' ? { query: 'Zaunkönig' } : undefined);
      expect(response.headers.get('set-cookie'), address).toBeNull();
      // A PDF holds the time at which it was drawn.
      const isPdf = response.headers.get('content-type') === 'application/pdf';
      const text = await response.text();
      answers[`${method} ${address}`] = `${response.status} ${isPdf ? 'PDF' : text}`;
    }
  return answers;
}

const scale = { steps: 5, low: 'schwer', high: 'leicht' };

async function withExercise() {
  const academy = await startAcademy();
  const lesson = await addQuestions(academy.admin, [
    ...['Geteilt', 'Nie geteilt', 'Zurückgenommen'].map((text) => ({ kind: 'text', text })),
    { kind: 'scale', text: 'Wie leicht?', scale, weekly: true },
    { kind: 'photo', text: 'Foto' },
  ]);
  return { ...academy, lesson, customer: await academy.addCustomer() };
}

test('it gives her own session, start page and lessons, with her locks', async () => {
  const { admin, customer, A, B, C } = await withCourse();
  await complete(customer, A);
  await customer.put(`videos/${B.id}/position`, { seconds: 12 });
  const view = await viewAs(admin, 2);

  const session = await view.post('user/refresh');
  expect(session).toEqual({ user: (await customer.post('user/refresh')).user, jwt: view.token });
  for (const path of ['home', 'modules', 'users/progress', 'group-calls', 'user/upgrades', `videos/${B.id}`])
    expect(await view.get(path), path).toEqual(await customer.get(path));
  expect(await view.send('GET', `videos/${C.id}`)).toEqual(refusal(403, 'video-locked'));
  await admin.post('customers/2/pause');
  expect(await view.send('GET', `videos/${B.id}`)).toEqual(refusal(403, 'no-access'));
  expect((await view.post('user/refresh')).user.barrier).toBe('paused');
});

test('no contract changes a single row, and each one that is not declared is refused', async () => {
  const academy = await withExercise();
  const { admin, customer, lesson, db, contracts, dataDir } = academy;
  const video = await addUploadedVideo(admin, 1, 'Film');
  await addCaptions(admin, `videos/${video.id}`);
  await addAttachment(admin, `videos/${video.id}`);
  await addRecording(admin);
  await complete(customer, lesson, video);
  await customer.put(`questions/${lesson.questions[0].id}/answer`, { value: 'Ja', shared: true });
  await admin.post('threads/1/messages', { text: 'Ungelesen' });
  await customer.post('user/support', { firstname: 'A', lastname: 'B', theme: 'Hilfe', message: 'Bitte' });
  const finisher = await academy.addCustomer('fertig', { package: (await addChallenge(admin)).pack.label });
  await complete(finisher, ...(await finisher.get('modules'))[0].videos.map(({ id }) => ({ key: `26/${id}` })));
  await admin.patch('programmes/2/ending-settings', { certificate: true });
  const booker = await (await addCoaching(admin)).addDue('bucht', 2);
  await admin.put('availability', { minutes: 60, windows: everyDay() });
  await booker.post('bookings', { startsAt: (await slotsOf(booker)).at(-1) });
  const invited = await admin.post('user', { firstname: 'Nie', lastname: 'Da', email: 'nie@example.org' });
  const views = await Promise.all([2, finisher.user.id, booker.user.id, invited.id].map((id) => viewAs(admin, id)));
  // Her own calls would now note her visit, mark her first news, make her calendar's key and take in this file.
  mkdirSync(`${dataDir}/calls`, { recursive: true });
  writeFileSync(`${dataDir}/calls/2027-03-04 Neu.mp4`, 'kopiert');
  academy.pass(HOUR);

  const before = await dumpDatabase(db);
  const answers = [];
  for (const view of views) answers.push(await askEverything(view, contracts));
  expect(await dumpDatabase(db)).toEqual(before);

  for (const contract of contracts) {
    const pattern = new RegExp(`^${nameOf(contract).replace(/:\w+/g, '\\d')}$`);
    const own = answers.flatMap(Object.entries).filter(([name]) => pattern.test(name));
    const statuses = own.map(([, answer]) => answer.slice(0, 3));
    if (contract.viewable) expect(statuses, nameOf(contract)).toContain('200');
    else expect(new Set(statuses), nameOf(contract)).toEqual(new Set(['403']));
  }
});

test('a handler that wrote in a view would fail, and leave nothing', async () => {
  const { db } = await startAcademy();
  const write = () => db.updateTable('users').set({ firstname: 'Anders' }).execute();
  await expect(withoutWriting(write)).rejects.toThrow('tried to write');
  expect(await db.selectFrom('users').select('firstname').execute()).toEqual([{ firstname: 'Maria' }]);
});

test('no answer holds anything private, or changes when she writes in private', async () => {
  const academy = await withExercise();
  const { admin, customer, lesson, contracts } = academy;
  const [shared, never, takenBack] = lesson.questions.map(({ id }) => `questions/${id}/answer`);
  await complete(customer, lesson);
  const next = await addQuestions(admin, [{ kind: 'text', text: 'Nie geteilt' }]);
  await complete(customer, next);
  // She finishes, so that her ending compares her answers.
  for (let moduleId = 2; moduleId <= 14; moduleId++) await complete(customer, await addVideo(admin, moduleId, 'Film'));
  await customer.get('home');
  const read = async () => {
    const view = await viewAs(admin, 2);
    return JSON.parse(JSON.stringify(await askEverything(view, contracts)).replaceAll(view.token, ''));
  };

  await customer.put(lesson.to.scale, { value: 2 });
  // The weekly scale is due again, which tells that she has answered it.
  academy.pass(7 * DAY);
  const answerId = (await customer.get('user/workbook')).chapters[0].lessons[0].answers[0].id;
  expect((await customer.get('home')).hasCheckIns).toBe(true);
  const withScale = await read();
  await customer.delete(`answers/${answerId}`);
  const before = await read();
  expect(withScale).toEqual(before);

  await customer.put('journal/eintrag', { text: SECRET });
  await customer.post(`videos/${lesson.id}/notes`, { seconds: 0, text: SECRET });
  await customer.put(never, { value: SECRET });
  await customer.put(next.to.text, { value: SECRET });
  await customer.put(lesson.to.photo, await photoForm());
  await customer.put(takenBack, { value: SECRET, shared: true });
  await admin.post('threads/1/messages', { text: `Zu ${SECRET}` });
  await customer.post('user/threads/1/messages', { text: SECRET });
  await customer.put(takenBack, { shared: false });
  const calendarKey = (await customer.get('calendar-link')).url.split('/').at(-1);
  for (const path of ['home', 'user/workbook', 'user/threads/1', 'programmes/1/ending', `videos/${lesson.id}/answers`])
    expect(JSON.stringify(await customer.get(path)), `she herself finds it in ${path}`).toContain(SECRET);
  expect((await customer.post('search', { query: 'Zaunkönig' })).hits).toHaveLength(1);
  expect(await read()).toEqual(before);

  // What another device had written stays private, also beside a shared answer.
  await customer.put(shared, { value: SECRET });
  await customer.put(shared, { value: 'Das darfst du lesen', basis: 0, shared: true });
  await admin.post('threads/2/messages', { text: 'Danke dafür' });
  const after = await read();
  for (const hidden of ['geheim', calendarKey, customer.jwt]) expect(JSON.stringify(after)).not.toContain(hidden);
  for (const name of ['GET user/workbook', `GET videos/${lesson.id}/answers`, 'GET user/threads/2'])
    expect(after[name], name).toContain('Das darfst du lesen');
  expect(after['GET home']).toContain('Danke dafür');
});

test('each opening is logged, and there is none without its entry', async () => {
  const { admin, db, loggedErrors, addCustomer } = await startAcademy();
  const customer = await addCustomer();
  await viewAs(admin, 2);
  expect(await (await customer.raw('GET', 'user/data/json')).text()).toContain('aus Kundensicht angesehen');
  expect((await admin.post('audit-log/search', { userId: 2 })).entries[0]).toMatchObject({
    actor: 'Maria Muster',
    action: 'Academy aus Kundensicht angesehen',
    subject: 'Anna Beispiel',
  });
  const open = (id: number) => admin.send('POST', `customers/${id}/view`);
  expect(await whileRefusingInserts(db, 'audit_entries', () => open(2))).toEqual(refusal(500, 'server-error'));
  expect(loggedErrors.splice(0)).toHaveLength(1);
  expect([await open(1), await open(9)]).toEqual([refusal(409, 'not-a-customer'), refusal(404, 'not-found')]);
});

test("it ends with the viewer's login or rights, with the customer's account, and after two hours", async () => {
  const { admin, addCustomer, logIn, pass, url } = await startAcademy();
  const [{ user }, helper] = [await addCustomer(), await addCustomer('helferin', { type: 'administrator' })];
  async function expectEndBy(end: (viewer) => unknown, username = 'helferin') {
    const viewer = await logIn(username);
    const view = await viewAs(viewer, user.id);
    expect((await view.send('GET', 'home')).status).toBe(200);
    await end(viewer);
    expect(await view.send('GET', 'home')).toEqual(NOT_AUTHORIZED);
  }
  const change = (id: number, fields) => admin.put(`user/${id}`, fields);

  await expectEndBy((viewer) => viewer.post('logout'));
  await expectEndBy(() => pass(2 * HOUR + MINUTE));
  await expectEndBy(() => change(helper.user.id, { assistant: true }));
  for (const [method, path] of [
    ['POST', 'view'],
    ['GET', 'locks'],
  ])
    expect(await (await logIn('helferin')).send(method, `customers/2/${path}`)).toEqual(refusal(403, 'forbidden'));
  await change(helper.user.id, { assistant: false });
  await expectEndBy(() => change(helper.user.id, { type: 'regular' }));
  await expectEndBy(() => change(user.id, { type: 'administrator' }), 'coach');
  await change(user.id, { type: 'regular' });

  // Neither kind of token passes for the other.
  const { token } = await viewAs(admin, user.id);
  for (const changed of [token.slice('view.'.length), `view.${admin.jwt}`, token.slice(0, -4), 'view.'])
    expect(await createClient(url, { authorization: `Bearer ${changed}` }).send('GET', 'home')).toEqual(NOT_AUTHORIZED);
  await expectEndBy(() => admin.delete(`user/${user.id}`), 'coach');
});

const locksIn = async (client, id = 2, programme = 0) =>
  (await client.get(`customers/${id}/locks`)).programmes[programme].locks.map(
    ({ kind, subject, reason }) => `${kind} | ${subject.replace('\u00a0', ' ')} | ${reason.replace('\u00a0', ' ')}`,
  );

test('each lock says its reason: the order, a day, her package, and what is unfinished or not given', async () => {
  const { admin, customer, addCustomer, A, B, C } = await withCourse();
  await addVideo(admin, 3, 'F');
  await admin.patch('modules/3', { release: { afterDays: 21 } });
  const bonus = await admin.post('modules', { name: 'Geschenk', packages: [3] });
  await admin.put(`modules/${bonus.id}/bonus`, { audience: audienceOf({ packages: [3] }) });
  await complete(customer, A);
  const view = await viewAs(admin, 2);

  expect(await locksIn(view)).toEqual([
    'order | Der Rest von Modul 1 und Modul 2 | Die Lektionen öffnen sich der Reihe nach. Anna fehlt davor noch „B“ in Modul 1.',
    'day | Modul 3 | Das Modul öffnet sich erst am 30. März 2027 (21 Tage nach dem Start). Außerdem fehlt davor noch „B“ in Modul 1.',
    'unfinished | Modul 4 bis 14 | Hier hast du noch keine Lektion veröffentlicht.',
    expect.stringMatching(
      /^package \| \d+ weitere Module \| .* WildHeart Basic, sondern zu WildHeart Elite und WildHeart Ultimate\.$/,
    ),
    expect.stringMatching(/^package \| \d+ weitere Module \| .* sondern zu WildHeart Ultimate\.$/),
    'audience | Bonusmodul „Geschenk“ | Du hast es Anna nicht gegeben, weder persönlich noch über Programm, Paket oder Gruppe.',
  ]);

  await admin.patch('programmes/1', { order: 'modules' });
  expect((await locksIn(view))[0]).toBe(
    'order | Modul 2 | Die Module öffnen sich der Reihe nach. Anna fehlt davor noch „B“ in Modul 1.',
  );
  await complete(customer, B, C);
  expect((await locksIn(view))[0]).toMatch(/^day .* Außerdem fehlt davor noch „D“ in Modul 2\.$/);
  await admin.patch('customers/2', { everythingOpen: true });
  expect((await locksIn(view))[0]).toMatch(/^unfinished/);

  const other = await addCustomer('andere');
  expect(await view.send('GET', `customers/${other.user.id}/locks`)).toEqual(refusal(403, 'view-only'));
});

test('without access one reason shuts everything, and what keeps her from logging in is named', async () => {
  const { admin, url, guest, pass } = await withCourse();
  await admin.post('customers/2/pause');
  expect(await locksIn(admin)).toEqual([
    'pause | Alle Module und Calls | Kein Zugang, weil du die Laufzeit am 9. März 2027 pausiert hast.',
  ]);
  await admin.delete('customers/2/pause');
  await admin.put('customers/2/access-end', { lastDay: '2027-03-09' });
  pass(DAY);
  expect((await locksIn(admin))[0]).toMatch(/^end \| .* beendet hast\.$/);

  await connectProviders(admin);
  await sendDigistore(url, 'on_payment');
  await sendDigistore(url, 'on_payment_missed', { pay_sequence_no: '2' });
  const buyer = await viewAs(admin, 3);
  expect((await locksIn(buyer, 3))[0]).toMatch(/^payment \| .* eine Rate der Bestellung ORD-1 bei Digistore24/);
  expect((await buyer.get('customers/3/locks')).login).toEqual([
    'Zoë war noch nie angemeldet und hat das hier noch nicht gesehen.',
    'Zoë hat noch kein Passwort und kommt nur mit einem Link aus einer E-Mail hinein.',
  ]);

  const loginOfAnna = async () => (await admin.get('customers/2/locks')).login;
  for (let tries = 0; tries < 10; tries++) {
    expect(await loginOfAnna()).toEqual([]);
    await guest.send('POST', 'login', { username: 'kundin', password: 'nicht das richtige' });
  }
  expect(await loginOfAnna()).toEqual([expect.stringContaining('gesperrt, bis Mittwoch, 10. März, 18:57 Uhr')]);
  pass(16 * MINUTE);
  expect(await loginOfAnna()).toEqual([]);
});
