import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { takesKey } from '../../src/contracts/contract';
import { DAY, MINUTE } from '../../src/server/platform/clock';
import { startAcademy, startEmptyAcademy, withCourse } from '../support/academy';
import { addQuestions } from '../support/answers';
import { pictureForm } from '../support/avatar';
import { addCoaching, everyDay, slotsOf } from '../support/booking';
import { startProvider } from '../support/calendars';
import { createClient, logIn, PASSWORD, refusal } from '../support/client';
import { addRecording } from '../support/course';
import { furnish, inOrder, nameOf, UPLOADS, withUploads } from '../support/furnished';
import { validFor } from '../support/malformed/values';
import { addPasskey, createAuthenticator, enableCodes } from '../support/second-factors';
import { withoutOutsideBucket } from '../support/cheap-repository';
import { connectProviders, sendDigistore } from '../support/payments';
import { addChallenge } from '../support/programmes';
import { dumpDatabase, whileRefusingInserts } from '../support/tables';
import { isThorough } from '../support/thorough';
import { addSignupPage } from '../support/connections';
import { addTextExercise, shareAnswer } from '../support/threads';
import { withFeedback, withFinisher } from '../support/ending';

// Written apart from the contracts, so that a changing call cannot slip out of the test.
const WITHOUT_KEY = {
  logins: [
    'POST login',
    'POST login/passkey',
    'POST login/link/confirm',
    'POST login/link/code',
    'POST setup',
    'POST signup-links/confirm',
    'POST logout',
    'POST logout/device',
  ],
  secrets: [
    'POST passkeys/options',
    'POST login/passkey/options',
    'POST one-time-codes/secret',
    'PUT one-time-codes',
    'POST one-time-codes/recovery',
    'POST user/:id/invitation-link',
    'POST customers/:id/view',
    'POST settings/offsite/sheet',
    'POST api-keys',
  ],
  reading: [
    'POST user/refresh',
    'POST password-links/check',
    'POST login/link/check',
    'POST search',
    'POST mailings/preview',
    'POST audiences/count',
    'POST admin/today/search',
    'POST admin/today/packing-list',
    'POST customers/import/preview',
    'POST customers/:id/timeline',
    'POST buyers/search',
    'POST signups/search',
    'POST connect/customers/search',
    'POST signup-links/check',
    'POST audit-log/search',
    'POST admin/checkup',
  ],
};

const withKey = (key: string) => ({ 'idempotency-key': key });
const support = { firstname: 'Anna', lastname: 'Beispiel', theme: 'Frage', message: 'Wie geht es weiter?' };

const waitingOrder = async ({ url, db, admin }, number: string) => {
  await connectProviders(admin);
  await sendDigistore(url, 'on_payment', { order_id: number, product_id: number, email: `${number}@example.org` });
  return (await db.selectFrom('orders').select('id').where('order_number', '=', number).executeTakeFirst()).id;
};
const newestId = async ({ db }, table: string) =>
  (await db.selectFrom(table).select('id').orderBy('id', 'desc').executeTakeFirst()).id;
const newCustomer = async (academy) => academy.addCustomer(`neue${await newestId(academy, 'users')}`);
const everybody = { programmes: [1], packages: [], groups: [] };
const sampleSeries = {
  title: 'Runde',
  audience: everybody,
  date: '2027-03-16',
  time: '19:00',
  minutes: 60,
  everyWeeks: 2,
};
const wish = { firstname: 'A', lastname: 'B', package: 'WildHeart Elite' };
const aboutNewCustomer = async (academy) => ({ id: (await newCustomer(academy)).user.id });
const followingTerm = { package: 'WildHeart Elite', start: '2029-01-01' };
const nextKey = ({ user: { nextVideo } }) => `${nextVideo.moduleId}/${nextVideo.videoId}`;
/** A recipe for a call by a new customer, whom no earlier call has changed. */
const asNewCustomer = (prepare?) => async (academy) => {
  const customer = await newCustomer(academy);
  return { as: customer, ...(await prepare?.(customer, academy)) };
};
/** The same, in a new programme, since generated input may have locked or emptied the first module of the main one. */
const asNewLearner = (prepare) => async (academy) => {
  const name = `lernende${await newestId(academy, 'users')}`;
  const { pack } = await addChallenge(academy.admin, name);
  const customer = await academy.addCustomer(name, { package: pack.label });
  return { as: customer, ...(await prepare(customer)) };
};
async function newKeptFile({ admin }) {
  await admin.delete(`recordings/${(await addRecording(admin, 'Alt.mp4')).id}`);
  return { id: (await admin.get('bin'))[0].id };
}
async function withWelcomeVideo({ admin }) {
  await admin.put('welcome-video', { url: 'https://videos.example.org/hallo.mp4' });
  return {};
}
async function newUpgrade(academy) {
  const customer = await newCustomer(academy);
  await customer.post('user/changepackage', wish);
  return { id: await newestId(academy, 'requests'), customer };
}

/** A new customer's shared answer, with a reply and a message of hers. */
async function newThread(academy) {
  const { admin } = academy;
  const pack = await admin.post('paks', { programme: (await newProgramme(academy)).id, name: 'Schreiben', days: 30 });
  const moduleId = (await admin.post('modules', { name: 'Schreiben', packages: [pack.id] })).id;
  const customer = await academy.addCustomer(`neue${await newestId(academy, 'users')}`, { package: pack.label });
  const id = await shareAnswer(customer, (await addTextExercise(admin, ['Wie geht es dir?'], moduleId)).questionIds[0]);
  await admin.post(`threads/${id}/messages`, { text: 'Danke' });
  const messageId = (await customer.post(`user/threads/${id}/messages`, { text: 'Gern' })).id;
  return { id, customer, messageId };
}
const aboutNewThread = async (academy) => ({ id: (await newThread(academy)).id });
async function inOwnThread(academy) {
  const { id, customer } = await newThread(academy);
  return { id, as: customer };
}

const plannedMail = { to: 1, subject: 'Bald', message: 'Hallo', date: '2029-01-01', time: '09:00' };
const newPlannedMail = async ({ admin }) => ({ id: (await admin.post('scheduled-mailings', plannedMail)).id });

const newPackage = ({ admin }) => admin.post('paks', { programme: 1, name: 'Weiteres', active: false });
const newProgramme = ({ admin }) => admin.post('programmes', { name: 'Weiteres' });

/** A new customer in a programme of her own, whose first lesson has one question of this kind. */
const askedAbout = (kind: string, input: object) => async (academy) => {
  const { admin } = academy;
  const pack = await admin.post('paks', { programme: (await newProgramme(academy)).id, name: 'Fragen', days: 30 });
  const module = await admin.post('modules', { name: 'Fragen', packages: [pack.id] });
  const { questions } = await addQuestions(admin, [{ kind, text: 'Wie geht es dir?' }], module.id);
  const as = await academy.addCustomer(`neue${await newestId(academy, 'users')}`, { package: pack.label });
  return { id: questions[0].id, as, input };
};
async function newAnswer(academy) {
  const { id, as } = await askedAbout('text', {})(academy);
  return { id: (await as.put(`questions/${id}/answer`, { value: 'Gut' })).id, as };
}

/** A new customer with a call due, and a free time for it. */
async function readyToBook(academy) {
  const name = `buchende${await newestId(academy, 'users')}`;
  await academy.admin.put('availability', { minutes: 60, windows: everyDay() });
  const customer = await (await addCoaching(academy.admin, name)).addDue(name);
  return { as: customer, input: { startsAt: (await slotsOf(customer)).at(-1) } };
}
async function withBooking(academy) {
  const { as: customer, input } = await readyToBook(academy);
  return { as: customer, id: (await customer.post('bookings', input)).id };
}

/** For the calls that need more than input drawn from their schema: what to prepare, and what to send. */
const RECIPES = {
  // Generated input would switch off or rename the packages that later calls name.
  'PUT paks/:id': () => ({ input: { pak: { months: 7 } } }),
  'PATCH paks/:id': () => ({ input: { pak: { months: 9 } } }),
  'POST paks': () => ({ input: { programme: 1, name: 'Neues', days: 7 } }),
  'POST paks/:id/modules': async (academy) => ({ ...(await newPackage(academy)), input: { modules: [1] } }),
  'DELETE paks/:id': newPackage,
  'PATCH programmes/:id': async (academy) => ({ ...(await newProgramme(academy)), input: { archived: true } }),
  'DELETE programmes/:id': newProgramme,
  // Generated names would be those of no screenshot.
  'POST user/support': () => ({ input: support }),
  async 'POST user/requests/:id/messages'(academy) {
    const { id, customer } = await newUpgrade(academy);
    return { id, as: customer, input: { text: 'Noch etwas' } };
  },
  'DELETE screenshots/:name': asNewCustomer(async (her) => ({
    id: (await her.post('user/screenshots', await pictureForm('photo'))).name,
  })),
  'POST saved-replies': () => ({ input: { title: 'Dank', text: 'Danke, {vorname}!' } }),
  'POST requests/:id/accept': async (academy) => ({ id: (await newUpgrade(academy)).id }),
  'POST requests/:id/decline': async (academy) => ({ id: (await newUpgrade(academy)).id }),
  'DELETE programmes/:id/upgrade-request': async (academy) => ({ id: 1, as: (await newUpgrade(academy)).customer }),
  'DELETE user/changepackage': async (academy) => ({ as: (await newUpgrade(academy)).customer }),
  'POST orders/:id/decision': async (academy) => ({
    id: await waitingOrder(academy, 'erste'),
    input: { package: 'WildHeart Basic' },
  }),
  'POST orders/:id/apply': async (academy) => ({
    id: await waitingOrder(academy, 'zweite'),
    input: { package: 'WildHeart Basic' },
  }),
  async 'POST orders/:id/tie'(academy) {
    await academy.addCustomer('dritte', { package: 'WildHeart Elite' });
    const id = await waitingOrder(academy, 'dritte');
    await academy.admin.post(`orders/${id}/apply`, { package: 'WildHeart Elite' });
    return { id };
  },
  'POST user': () => ({ input: { email: 'eingeladen@example.org' } }),
  // A generated role would take the customer of the later calls away.
  'PUT user/:id': async (academy) => ({
    ...(await aboutNewCustomer(academy)),
    input: { type: 'administrator', assistant: true },
  }),
  // These would close the access of the customer who makes the later calls.
  'POST customers/:id/pause': aboutNewCustomer,
  'PUT customers/:id/call-note': () => ({ id: 2, input: { callId: 9999, text: 'Zum Call', replaces: '' } }),
  'PUT customers/:id/access-end': aboutNewCustomer,
  'POST customers/:id/enrolments': async (academy) => ({
    id: (await newCustomer(academy)).user.id,
    input: followingTerm,
  }),
  async 'DELETE customers/:id/enrolments'(academy) {
    const { id } = (await newCustomer(academy)).user;
    return { id, input: { enrolmentId: (await academy.admin.post(`customers/${id}/enrolments`, followingTerm)).id } };
  },
  'POST user/changepackage': asNewCustomer(() => ({ input: wish })),
  'POST user/updateprogress': asNewLearner((her) => ({ input: { completed: nextKey(her) } })),
  'DELETE videos/:id/completion': asNewLearner(async (her) => {
    await her.post('user/updateprogress', { completed: nextKey(her) });
    return { id: her.user.nextVideo.videoId };
  }),
  'PUT videos/:id/position': asNewLearner((her) => ({ id: her.user.nextVideo.videoId })),
  'PUT questions/:id/answer': askedAbout('text', { value: 'Gut', shared: true }),
  'PUT questions/:id/photo': askedAbout('photo', { basis: '0' }),
  'PATCH answers/:id': async (academy) => ({ ...(await newAnswer(academy)), input: { shared: true } }),
  'DELETE answers/:id': newAnswer,
  'DELETE notes/:id': asNewLearner((her) =>
    her.post(`videos/${her.user.nextVideo.videoId}/notes`, { seconds: 1, text: 'Notiz' }),
  ),
  'DELETE topics/:id': asNewCustomer(async (her, { known }) =>
    her.post(`group-calls/${known.values('group-calls/:week')[1]}/topics`, { text: 'Thema' }),
  ),
  'PUT availability': () => ({ input: { minutes: 45, windows: everyDay() } }),
  'POST bookings': readyToBook,
  async 'PATCH bookings/:id'(academy) {
    const booked = await withBooking(academy);
    return { ...booked, input: { startsAt: (await slotsOf(booked.as)).at(-1) } };
  },
  'DELETE bookings/:id': withBooking,
  'POST user/threads/:id/messages': inOwnThread,
  'PUT user/threads/:id/read': inOwnThread,
  'POST threads/:id/messages': aboutNewThread,
  'POST threads/:id/settle': aboutNewThread,
  async 'POST threads/:id/reopen'(academy) {
    const { id } = await newThread(academy);
    await academy.admin.post(`threads/${id}/settle`, {});
    return { id };
  },
  async 'DELETE user/thread-messages/:id'(academy) {
    const { messageId, customer } = await newThread(academy);
    return { id: messageId, as: customer };
  },
  'DELETE thread-messages/:id': async (academy) => ({ id: (await newThread(academy)).messageId - 1 }),
  'PATCH customers/:id/openings': () => ({ id: 2, input: { module: 2, early: true } }),
  async 'POST own-calendars'() {
    const { address, stop } = await startProvider();
    onTestFinished(stop);
    return { input: { address }, isOnLoopback: true };
  },
  'POST scheduled-mailings': () => ({ input: plannedMail }),
  'PATCH scheduled-mailings/:id': async (academy) => ({ ...(await newPlannedMail(academy)), input: { time: '10:00' } }),
  'POST scheduled-mailings/:id/send': newPlannedMail,
  'DELETE scheduled-mailings/:id': newPlannedMail,
  'POST call-series': () => ({ input: sampleSeries }),
  'PATCH call-series/:id': () => ({ input: { time: '18:00' } }),
  'PUT paks/:id/signup-page': () => ({ id: 1, input: { on: false, title: 'Bald' } }),
  'POST signup/:page': async ({ admin }) => ({
    id: (await addSignupPage(admin, 'Schnuppern')).slug,
    input: { email: 'gast@example.org', consent: true },
  }),
  'DELETE signups/:id': async (academy) => ({ id: await newestId(academy, 'signups') }),
  'POST connect/enrolments': async ({ admin }) => ({
    as: { jwt: (await admin.post('api-keys', { name: 'Shop' })).key },
    input: { email: 'aus-dem-shop@example.org', package: (await addSignupPage(admin, 'Shop-Kurs')).pack.label },
  }),
  'POST webhook-messages/:id/resend': async (academy) => ({ id: await newestId(academy, 'webhook_messages') }),
  'PUT modules/:id/bonus': () => ({ id: 25 }),
  'PUT customers/:id/bonus-modules': () => ({ input: { module: 25, given: true } }),
  'PATCH programmes/:id/feedback': async (academy) => ({
    ...(await withFinisher(academy, 'fertig')),
    input: { answers: [{ question: 'Wie war es?', text: 'Schön' }] },
  }),
  'PUT programmes/:id/feedback/quoting': async (academy) => ({
    ...(await withFeedback(academy, 'zitiert')),
    input: { quoting: 'anonymous' },
  }),
  'DELETE programmes/:id/feedback': (academy) => withFeedback(academy, 'bereut'),
  'PATCH programmes/:id/ending-settings': () => ({ id: 1, input: { certificate: true } }),
  'POST finishes/read': () => ({ input: { until: '2030-01-01T00:00:00.000Z' } }),
  'POST customers/import': () => ({ input: {} }),
  'POST admin/clock/confirm': ({ services }) => ({ input: { deviceTime: new Date(services.clock()).toISOString() } }),
  'POST recordings': () => ({ input: { name: 'Neu.mp4', upload: UPLOADS.video } }),
  // Generated settings could close the recordings to the customer who makes the later calls.
  'PATCH settings': () => ({ input: { coachName: 'Maria' } }),
  'DELETE journal/:key': asNewCustomer(),
  'PUT welcome-video': () => ({ input: { upload: UPLOADS.video } }),
  'PUT welcome-video/poster': withWelcomeVideo,
  'DELETE welcome-video/poster': withWelcomeVideo,
  'POST bin/:id/restore': newKeptFile,
  'DELETE bin/:id': newKeptFile,
  'DELETE logins': asNewCustomer(),
  'DELETE logins/:id': asNewCustomer(async (her, academy) => {
    await academy.logIn(her.user.username);
    return (await her.get('user/security')).logins.find(({ current }) => !current);
  }),
  'DELETE passkeys/:id': asNewCustomer(async (her, { services }) => {
    await addPasskey(her, services.config.baseUrl);
    return (await her.get('user/security')).passkeys[0];
  }),
  async 'POST passkeys'({ customer, services }) {
    const options = await customer.post('passkeys/options', { activepassword: PASSWORD });
    return { input: createAuthenticator(services.config.baseUrl).create(options) };
  },
  async 'POST one-time-codes/disable'({ addCustomer, services }) {
    const guarded = await addCustomer('sicher');
    await enableCodes(guarded, services.clock());
    return { as: guarded };
  },
};

function* requestsTo(contract, known, recipe) {
  const paths = fc.tuple(
    ...contract.path.split('/').map((segment, index, all) => {
      if (!segment.startsWith(':')) return fc.constant(segment);
      const values = recipe.id ? [recipe.id] : known.values(`${all[index - 1]}/${segment}`);
      return fc.constantFrom(...(values ?? ['1', '2', '3']));
    }),
  );
  const inputs =
    recipe.input || !contract.input
      ? fc.constant(recipe.input)
      : validFor(z.toJSONSchema(contract.input, { io: 'input' }), known.values);
  for (const [segments, input] of fc.sample(fc.noBias(fc.tuple(paths, inputs)), { seed: 1, numRuns: 60 }))
    yield { path: segments.join('/'), body: JSON.stringify(input) };
}

function encoded({ file }, body, known) {
  if (!file) return body;
  const form = new FormData();
  for (const [name, value] of Object.entries(JSON.parse(body))) form.append(name, String(value));
  form.append(file.field, new Blob([known.file(file.field)]), 'datei');
  return form;
}

/** Goes through every changing call on two instances. `repeat` sends each, and gives the answers to both sendings. */
async function repeatEveryCall(repeat) {
  const academy = await startAcademy(withoutOutsideBucket());
  const instances = [academy, await startEmptyAcademy(academy.env)];
  const { known, helper } = await furnish(academy);
  const customer = await academy.logIn('kundin');
  const rowCounts = {};
  const refused = {};

  for (const contract of inOrder(academy.contracts.filter(takesKey)).flat()) {
    const name = nameOf(contract);
    const recipe = (await RECIPES[name]?.({ ...academy, customer, known })) ?? {};
    for (const { services } of instances) services.config.allowsPrivateAddresses = recipe.isOnLoopback === true;
    const { jwt } = recipe.as ?? (contract.access === 'admin' ? helper : customer);
    for (const request of requestsTo(contract, known, recipe)) {
      const { path, body } = await withUploads({ ...request, method: contract.method }, helper);
      const headers = { authorization: `Bearer ${jwt}`, ...withKey(name) };
      const senders = instances.map(
        ({ url }) =>
          () =>
            createClient(url, headers).send(contract.method, path, encoded(contract, body, known)),
      );
      const [first, second] = await repeat(senders, academy, name);
      refused[name] = JSON.stringify([path, body, first.body]);
      if (first.status !== 200 && second?.status !== 200) continue;
      expect(second, name).toEqual(first);
      delete refused[name];
      break;
    }
    const tables = Object.entries(await dumpDatabase(academy.db));
    rowCounts[name] = Object.fromEntries(tables.map(([table, rows]) => [table, rows.length]));
  }
  expect(refused, 'calls that no request got through to').toEqual({});
  return rowCounts;
}

test('every changing call, sent twice in turn or at once to two instances, acts once and answers the same', async () => {
  const inTurn = await repeatEveryCall(async ([send, sendAgain], { db }) => {
    const first = await send();
    if (first.status !== 200) return [first];
    const afterFirst = await dumpDatabase(db);
    const second = await sendAgain();
    expect(await dumpDatabase(db)).toEqual(afterFirst);
    return [first, second];
  });
  const atOnce = await repeatEveryCall((senders) => Promise.all(senders.map((send) => send())));
  expect(atOnce).toEqual(inTurn);
});

test.runIf(isThorough)('no change is committed without its audit entry, and a refused call leaves none', async () => {
  const stopped = new Set();
  const withoutBookkeeping = (tables) => ({
    ...tables,
    attempts: [],
    call_results: [],
    jobs: [],
    // Who has access is noted before the first webhook is added, under the lock of the accounts.
    webhook_marks: [],
    revisions: tables.revisions.filter(({ name }) => name !== 'accounts'),
    api_keys: tables.api_keys.map((key) => ({ ...key, last_used_at: null })),
  });
  await repeatEveryCall(async ([send], { db, loggedErrors }, name) => {
    const before = await dumpDatabase(db);
    const answer = await whileRefusingInserts(db, 'audit_entries', send);
    for (const line of loggedErrors.splice(0)) expect(line).toContain('refuse');
    if (answer.status === 200) return [answer, answer];
    if (answer.status === 500) {
      stopped.add(name);
      expect(withoutBookkeeping(await dumpDatabase(db)), name).toEqual(withoutBookkeeping(before));
    }
    const retried = await send();
    const added = (await dumpDatabase(db)).audit_entries.length - before.audit_entries.length;
    expect(added > 0, name).toBe(retried.status === 200);
    return [retried, retried];
  });
  const { auditActions } = await startEmptyAcademy();
  const alwaysLogged = auditActions.filter(
    ({ contract, onlyIfChanged }) => contract.access === 'admin' && takesKey(contract) && !onlyIfChanged,
  );
  expect(alwaysLogged.map(({ contract }) => nameOf(contract)).filter((name) => !stopped.has(name))).toEqual([
    // No access is closed and no file is missing, so these have nothing to write.
    'POST customers/:id/restore-access',
    'POST admin/missing-files/confirm',
  ]);
  expect([...stopped]).toEqual(expect.arrayContaining(['PATCH settings', 'PUT user/:id']));
});

test('only logins, secrets that are shown once and calls that merely read take no key', async () => {
  const { contracts } = await startEmptyAcademy();
  const exempt = contracts.filter((each) => 'output' in each && each.method !== 'GET' && !takesKey(each));
  expect(exempt.map(nameOf).sort()).toEqual(Object.values(WITHOUT_KEY).flat().sort());
});

test('a key belongs to one user and one request, and a call without one runs each time', async () => {
  const { addCustomer, db } = await startAcademy();
  const [anna, berta] = [await addCustomer('anna'), await addCustomer('berta')];
  const ask = (who, headers?, input = support) => who.send('POST', 'user/support', input, headers);
  const count = async () => (await db.selectFrom('requests').selectAll().execute()).length;

  await ask(anna, withKey('1'));
  expect(await ask(anna, withKey('1'), { ...support, message: 'Anders' })).toEqual(
    refusal(422, 'already-done-differently'),
  );
  expect(await anna.send('DELETE', 'logins', undefined, withKey('1'))).toEqual(
    refusal(422, 'already-done-differently'),
  );
  expect(await ask(anna, withKey('x'.repeat(256)))).toEqual(refusal(400, 'bad-request'));
  expect(await count()).toBe(1);

  await ask(berta, withKey('1'));
  await ask(anna);
  await ask(anna);
  expect(await count()).toBe(4);
});

test('a refusal leaves the key free, and a repetition carries the session of its own moment and login', async () => {
  const { customer, url, A, B } = await withCourse();
  const finish = (who, video, key) => who.send('POST', 'user/updateprogress', { completed: video.key }, withKey(key));

  expect(await finish(customer, B, 'b')).toEqual(refusal(403, 'video-locked'));
  await finish(customer, A, 'a');
  expect((await finish(customer, B, 'b')).status).toBe(200);
  await customer.delete(`videos/${B.id}/completion`);

  const laterLogin = await logIn(url, 'kundin');
  const [{ jwt, user }] = (await finish(laterLogin, B, 'b')).body;
  expect([jwt, user.progress[B.key]]).toEqual([laterLogin.jwt, 'unlocked']);
});

test('stored results reveal nothing, expire, and go with their user and with anyone whom they may name', async () => {
  const { admin, customer, db, A, pass, sweep } = await withCourse();
  const stored = () => db.selectFrom('call_results').selectAll().execute();
  const note = () =>
    customer.send('POST', `videos/${A.id}/notes`, { seconds: 1, text: 'Geheim' }, withKey('schluessel'));

  await note();
  await customer.send('POST', 'user/updateprogress', { completed: A.key }, withKey('fertig'));
  const decoded = (await stored()).flatMap(({ result }) =>
    result.split('.').map((part) => Buffer.from(part, 'base64url')),
  );
  expect(JSON.stringify(await stored()) + decoded.join()).not.toMatch(/Geheim|schluessel|jwt|kundin/);

  pass(29 * DAY);
  await note();
  expect(await customer.get('notes')).toHaveLength(1);
  pass(2 * DAY);
  await sweep();
  expect(await stored()).toEqual([]);

  await note();
  await admin.send('PUT', `user/${customer.user.id}`, { phone: '030 1' }, withKey('telefon'));
  expect(await stored()).toHaveLength(2);
  await admin.delete(`user/${customer.user.id}`);
  expect(await stored()).toEqual([]);
});

test('a repetition waits for a call that is still running, and takes over when its process has died', async () => {
  const { addCustomer, db, pass, services } = await startAcademy();
  const customer = await addCustomer();
  const ask = () => customer.send('POST', 'user/support', support, withKey('k'));
  await ask();
  // As a crash before the handler's first write leaves it.
  await db.deleteFrom('requests').execute();
  await db
    .updateTable('call_results')
    .set({ result: null, expires_at: services.clock() + MINUTE })
    .execute();

  const repetition = ask();
  for (let turn = 0; turn < 5; turn++) expect(await customer.get('user/requests')).toEqual([]);
  pass(MINUTE);
  expect((await repetition).status).toBe(200);
  expect(await customer.get('user/requests')).toHaveLength(1);
});
