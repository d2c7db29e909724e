import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { HOUR } from '../../src/server/platform/clock';
import { sendDueMessages } from '../../src/server/areas/connections/webhooks/delivery';
import { webhookEvents } from '../../src/contracts/connections/webhooks';
import { startAcademy, startMailingAcademy } from '../support/academy';
import { addQuestions, pagePhoto, photoForm } from '../support/answers';
import { withoutOutsideBucket } from '../support/cheap-repository';
import { startReceiver, withApiKey } from '../support/connections';
import { complete } from '../support/course';
import { inOrder, nameOf } from '../support/furnished';
import { validFor } from '../support/malformed/values';
import { dumpDatabase, whileRefusingInserts } from '../support/tables';
import { pagesOf } from '../support/workbook';

// Requests search for the first word, so only the second tells of a leak.
const SEARCHED = 'Zaunkönig';
const secret = (what: string) => `${SEARCHED} streng-geheim-${what}`;
const IDS = [1, 2, 3, 4, 5, 6];

/** Every byte of an answer, and of a PDF also its text. */
async function textOf(response: Response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  const text = bytes.toString('latin1');
  return text.startsWith('%PDF') ? text + (await pagesOf(bytes)).join(' ') : text;
}

/** She keeps one thing of each kind private, in each way that it can come to be so, and shares one answer. */
async function writeInPrivate(customer, admin) {
  const texts = ['Nie geteilt', 'Zurückgenommen', 'Geteilt'].map((text) => ({ kind: 'text', text }));
  const lesson = await addQuestions(admin, [...texts, { kind: 'photo', text: 'Foto' }]);
  const [never, takenBack, shared] = lesson.questions.map(({ id }) => `questions/${id}/answer`);
  await customer.send('PUT', never, { value: secret('antwort') }, { 'idempotency-key': 'gemeinsam' });
  await customer.put(takenBack, { value: secret('zurueckgenommen'), shared: true });
  const [thread] = await customer.get('user/threads');
  await admin.post(`threads/${thread.id}/messages`, { text: 'Erzähl mehr' });
  await customer.post(`user/threads/${thread.id}/messages`, { text: secret('gespraech') });
  await customer.put(takenBack, { shared: false });
  await customer.put(shared, { value: secret('verdraengt') });
  await customer.put(shared, { value: 'Das darfst du lesen', basis: 0, shared: true });
  const { photo } = await customer.put(lesson.to.photo, await photoForm({}, await pagePhoto('teal')));
  await customer.put('journal/eintrag', { text: secret('tagebuch') });
  await customer.post(`videos/${lesson.id}/notes`, { seconds: 0, text: secret('notiz') });
  await complete(customer, lesson);
  return photo.url.split('/').at(-1) as string;
}

/** Every id and name that could lead to her, each with input drawn from the contract's schema. */
function requestsTo(contract, known) {
  const paths = contract.path
    .split('/')
    .map((segment) => (segment.startsWith(':') ? (known(segment) ?? ['1']) : [segment]))
    .reduce((begun, values) => begun.flatMap((path) => values.map((value) => `${path}/${value}`)), ['/api']);
  const inputs = contract.input
    ? validFor(z.toJSONSchema(contract.input, { io: 'input' }), known)
    : fc.constant(undefined);
  const rounds = contract.input && paths.length === 1 ? [1, 2, 3] : [1];
  const samples = fc.sample(fc.noBias(inputs), { seed: 17, numRuns: paths.length * rounds.length });
  return samples.map((input, index) => ({ path: paths[index % paths.length], input }));
}

test('no contract gives anybody else what she keeps private, and no mail, webhook, log or other table holds it', async () => {
  // Whatever a generated request names, mail, backups and webhooks reach only what this test has started.
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const academy = await startMailingAcademy({ ...withoutOutsideBucket(), ALLOW_PRIVATE_ADDRESSES: 'true' });
  const { admin, addCustomer, db, dataDir, contracts } = academy;
  const customer = await addCustomer();
  await admin.post('outgoing-webhooks', { name: 'Alles', url: receiver.url, events: webhookEvents });
  const photoName = await writeInPrivate(customer, admin);
  const photo = readFileSync(`${dataDir}/answers/${photoName}`);
  // These fill the ids that requests name, so that the callers keep their logins.
  for (const name of ['drei', 'vier', 'fuenf', 'sechs'])
    await admin.post('user', { email: `${name}@example.org`, firstname: name, lastname: name });
  const helper = await addCustomer('helferin', { type: 'administrator' });
  const callers = {
    guest: academy.guest,
    otherCustomer: await addCustomer('andere'),
    administrator: helper,
    cookie: helper.withCookie,
    apiKey: await withApiKey(admin),
  };

  const values = {
    ':id': IDS,
    ':name': [photoName],
    ':format': ['json', 'html'],
    ':key': ['eintrag'],
    query: [SEARCHED],
    email: ['kundin@example.org'],
    host: ['127.0.0.1'],
  };
  const known = (name: string) => (/url$/i.test(name) ? [receiver.url] : values[name]);
  const traces = ['streng-geheim', photoName, photo.toString('latin1'), photo.toString('base64')];
  const tracesIn = (text: string) => traces.filter((trace) => text.includes(trace)).map((trace) => trace.slice(0, 20));

  const [leaks, sawShared, asked] = [[], new Set(), new Set()];
  async function ask(chosen) {
    for (const contract of chosen) {
      asked.add(contract);
      for (const [role, caller] of Object.entries(callers))
        for (const { path, input } of requestsTo(contract, known)) {
          const response = await caller.raw(contract.method, path, input);
          const text = await textOf(response);
          leaks.push(...tracesIn(text).map((trace) => `${role} ${contract.method} ${path}: ${trace}`));
          if (text.includes('Das darfst du lesen')) sawShared.add(role);
          if (response.status === 401 || response.status === 403) break;
        }
    }
  }
  const endsLogin = (contract) => nameOf(contract) === 'POST logout';
  const [changes, reads, removals] = inOrder(contracts.filter((contract) => !endsLogin(contract)));
  // She herself finds the text and the photo, so the search can see them.
  for (const path of ['user/data/json', 'user/workbook/pdf'])
    expect(tracesIn(await textOf(await customer.raw('GET', path))), path).toHaveLength(2);
  await ask(reads);
  academy.pass(HOUR);
  const mails = await academy.deliver();
  await sendDueMessages(academy.services, new AbortController().signal);
  await ask(changes);
  await ask(reads);

  const tables = await dumpDatabase(db);
  const holding = Object.keys(tables).filter((name) => tracesIn(JSON.stringify(tables[name])).length > 0);
  expect(holding.sort()).toEqual(['answers', 'journal_entries', 'notes', 'thread_messages']);
  expect(JSON.stringify(tables.answers).match(/streng-geheim/g)).toHaveLength(3);
  mails.push(...(await academy.deliver()));
  await ask([...removals, ...contracts.filter(endsLogin)]);

  expect(leaks).toEqual([]);
  expect([asked.size, [...sawShared]]).toEqual([contracts.length, ['administrator']]);
  expect([mails.length > 0, receiver.requests.length > 0]).toEqual([true, true]);
  const sentOut = JSON.stringify([mails, receiver.requests, academy.loggedErrors]);
  expect([tracesIn(sentOut), sentOut.includes('Das darfst du lesen')]).toEqual([[], false]);
});

test('nothing that the coach can read changes when a customer writes in private, not even a count', async () => {
  const { admin, addCustomer, contracts } = await startAcademy();
  const customer = await addCustomer();
  const { to } = await addQuestions(admin);
  // These change by themselves: the machine's free space, and the date in a PDF.
  const reads = inOrder(contracts)[1].filter(({ path }) => !/^admin\/storage|pdf|certificate/.test(path));
  const known = (name: string) => ({ ':id': [1, 2], ':format': ['json'] })[name];
  async function readAll() {
    const answers = {};
    for (const { path } of reads.flatMap((contract) => requestsTo(contract, known)))
      // A download lists the downloads before it.
      answers[path] = (await (await admin.raw('GET', path)).text()).replace(/"accountChanges": \[.*?\n {2}\]/s, '');
    return answers;
  }
  await customer.get('home');
  const before = await readAll();
  await customer.put(to.text, { value: 'Privat' });
  await customer.put(to.scale, { value: 2 });
  await customer.put(to.photo, await photoForm());
  await customer.put('journal/eintrag', { text: 'Privat' });
  expect(await readAll()).toEqual(before);
});

test('an answer that the database refuses is not quoted in the log', async () => {
  const { admin, addCustomer, db, loggedErrors } = await startAcademy();
  const [customer, { to }] = [await addCustomer(), await addQuestions(admin)];
  const save = () => customer.send('PUT', to.text, { value: secret('antwort') });
  await save();
  expect((await whileRefusingInserts(db, 'answers', save)).status).toBe(500);
  const journal = () => customer.send('PUT', 'journal/eintrag', { text: secret('tagebuch') });
  expect((await whileRefusingInserts(db, 'journal_entries', journal)).status).toBe(500);
  expect(loggedErrors.splice(0).join()).not.toMatch(/geheim|Wo hast du Ja/);
});
