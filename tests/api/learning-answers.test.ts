import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { namedFiles } from '../../src/server/areas/operations/backups/named-files';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import { addQuestions, pagePhoto, photoForm } from '../support/answers';
import { objection, refusal } from '../support/client';
import { complete } from '../support/course';

async function withExercise(questions?) {
  const academy = await startAcademy();
  const lesson = await addQuestions(academy.admin, questions);
  const customer = await academy.addCustomer();
  const sheet = () => customer.get(`videos/${lesson.id}/answers`);
  return { ...academy, lesson, to: lesson.to, customer, sheet };
}

test('each kind of question takes its own kind of value, and no other', async () => {
  const { customer, to, sheet } = await withExercise();
  await customer.put(to.text, { value: '  Am Freitag\n<b>müde</b> ' });
  await customer.put(to.scale, { value: 5 });
  await customer.put(to.choice, { value: 'Familie' });
  await customer.put(to.checklist, { value: ['Schlaf', 'Pause', 'Pause'] });
  const wrong = {
    text: [3, ['Pause']],
    scale: [0, 6, 1.5, '3'],
    choice: ['Sport', ['Arbeit']],
    checklist: ['Pause', ['Sport']],
  };
  for (const [kind, values] of Object.entries(wrong))
    for (const value of values)
      expect(await customer.send('PUT', to[kind], { value }), `${kind} ${value}`).toEqual(
        objection({ value: 'invalid' }),
      );

  expect((await sheet()).answers.map(({ value, shared }) => [value, shared])).toEqual([
    ['  Am Freitag\n<b>müde</b> ', false],
    [5, false],
    ['Familie', false],
    [['Pause', 'Schlaf'], false],
  ]);
});

test('20,000 characters fit, also as emoji, and one more is refused without harm to what is stored', async () => {
  const { customer, to, sheet } = await withExercise();
  await customer.put(to.text, { value: '🌻'.repeat(20_000) });
  expect(await customer.send('PUT', to.text, { value: 'x'.repeat(20_001) })).toEqual(
    objection({ value: 'answer-too-long' }),
  );
  expect((await sheet()).answers[0].value).toBe('🌻'.repeat(20_000));
});

test('a locked lesson takes no answer, none is needed to go on, and a package without the workbook has exercises', async () => {
  const { admin, customer, lesson } = await withExercise();
  const includes = { calls: true, community: true, workbook: false, welcomePackage: true };
  await admin.patch('paks/1', { pak: { includes } });
  const { to } = await addQuestions(admin);
  expect(await customer.send('PUT', to.text, { value: 'Zu früh' })).toEqual(refusal(403, 'video-locked'));
  expect(await customer.send('PUT', to.photo, await photoForm())).toEqual(refusal(403, 'video-locked'));
  expect((await complete(customer, lesson)).pack.includes.workbook).toBe(false);
  expect(await customer.put(to.text, { value: 'Jetzt', shared: true })).toMatchObject({ shared: true });
});

test('a device that replaces what it has not seen keeps that beside it, until she dismisses it', async () => {
  const { customer, to } = await withExercise();
  const { id, revision: basis } = await customer.put(to.text, { value: 'Anfang', basis: 0 });
  await customer.put(to.text, { value: 'Anfang, am Handy weiter', basis });
  const both = await customer.put(to.text, { value: 'Anfang, am Laptop weiter', basis });
  expect(both).toMatchObject({ value: 'Anfang, am Laptop weiter', displaced: ['Anfang, am Handy weiter'] });

  expect((await customer.put(to.text, { value: 'Neu', basis: both.revision })).displaced).toHaveLength(1);
  expect(await customer.patch(`answers/${id}`, { dismiss: both.displaced[0] })).toMatchObject({
    value: 'Neu',
    displaced: [],
  });
});

test('of first answers that arrive at once, none is lost', async () => {
  const { customer, to, sheet } = await withExercise();
  const values = ['a', 'b', 'c', 'd', 'e'];
  await Promise.all(values.map((value) => customer.put(to.text, { value, basis: 0 })));
  const { answers } = await sheet();
  expect(answers.flatMap(({ value, displaced }) => [value, ...displaced]).sort()).toEqual(values);
});

test("one device's saves do not collide when an answer is lost, or a request comes late or twice", async () => {
  const { customer, to } = await withExercise();
  const save = (value: string, id: string, step: number, basis = 0) =>
    customer.put(to.text, { value, basis, writer: { id, step } });
  await save('Erst', 'handy', 1);
  const third = await save('Ganz anders', 'handy', 3);
  expect(third.displaced).toEqual([]);
  expect(await save('Dazwischen', 'handy', 2)).toEqual(third);

  const onLaptop = await save('Am Laptop', 'laptop', 1, third.revision);
  expect(await save('Ganz anders', 'handy', 3)).toEqual(onLaptop);
  expect(await save('Wieder am Handy', 'handy', 4)).toMatchObject({ displaced: ['Am Laptop'] });
});

test('a device that knew a deleted answer does not silently replace its successor', async () => {
  const { customer, to } = await withExercise();
  const first = await customer.put(to.text, { value: 'Alt' });
  await customer.delete(`answers/${first.id}`);
  await customer.put(to.text, { value: 'Neu' });
  expect((await customer.put(to.text, { value: 'Alt!', basis: first.revision })).displaced).toEqual(['Neu']);
});

test('an answer keeps its question through an edit and a deletion, also one that arrives after them', async () => {
  const { admin, customer, to, lesson, sheet } = await withExercise();
  const [text, scale] = (await sheet()).asked;
  await customer.put(to.text, { value: 'Vorher' });
  await admin.patch(`videos/${lesson.id}`, {
    name: 'Anders',
    questions: [{ ...text.question, text: 'Wen magst du?' }],
  });

  await customer.put(to.text, { value: 'Aus dem Tunnel', asked: text });
  await customer.put(to.scale, { value: 2, asked: scale });
  await customer.put(to.text, { value: 'Mich' });
  expect(await customer.send('PUT', to.choice, { value: 'Arbeit' })).toEqual(refusal(404, 'not-found'));
  const labelled = [
    ['Deine drei Grenzen', 'Wo hast du Ja gesagt?', 'Aus dem Tunnel'],
    ['Deine drei Grenzen', 'Wie leicht fällt dir ein Nein?', 2],
    ['Anders', 'Wen magst du?', 'Mich'],
  ];
  expect((await sheet()).answers.map((each) => [each.lessonTitle, each.question.text, each.value])).toEqual(labelled);

  await admin.delete('modules/1');
  const { answers } = (await (await customer.raw('GET', 'user/data/json')).json()) as any;
  expect(answers.map(({ question }) => question)).toEqual(labelled.map(([, question]) => question));
});

test('her first share records her consent to a text that names its readers, and a new reader makes a new text', async () => {
  const { customer, to, sheet, addCustomer, db } = await withExercise();
  const consents = async () => (await db.selectFrom('sharing_consents').selectAll().execute()).map(({ text }) => text);
  expect(await customer.send('PUT', to.text, { value: ' ', shared: true })).toEqual(objection({ value: 'required' }));
  await customer.put(to.text, { value: 'Privat' });
  const { notice } = await sheet();
  expect([notice, await consents()]).toEqual([{ text: expect.stringContaining('Maria Muster'), agreed: false }, []]);

  await customer.put(to.text, { shared: true });
  await customer.put(to.scale, { value: 1, shared: true });
  expect([(await sheet()).notice.agreed, await consents()]).toEqual([true, [notice.text]]);
  await addCustomer('helferin', { type: 'administrator', firstname: 'Hella', lastname: 'Hilfe' });
  expect((await sheet()).notice).toEqual({
    text: expect.stringContaining('Maria Muster und Hella Hilfe'),
    agreed: false,
  });
});

test('she shares only what she has seen, and what she wrote as private does not land in a shared answer', async () => {
  const { admin, customer, to } = await withExercise();
  const seenByCoach = async () => ((await (await admin.raw('GET', 'customers/2/data/json')).json()) as any).answers;
  const { id, revision: basis } = await customer.put(to.text, { value: 'Harmlos' });
  const later = await customer.put(to.text, { value: 'Heikel', basis });
  expect(await customer.send('PATCH', `answers/${id}`, { shared: true, basis })).toEqual(
    refusal(409, 'answer-changed'),
  );

  await customer.patch(`answers/${id}`, { shared: true, basis: later.revision });
  expect(await seenByCoach()).toMatchObject([{ answer: 'Heikel' }]);
  await customer.put(to.text, { value: 'Nur für mich', shared: false, basis });
  expect(await seenByCoach()).toEqual([]);
});

test('with sharing switched off or her access over, she shares nothing new, and can still take back and delete', async () => {
  const { admin, customer, to, sheet } = await withExercise();
  const [{ id }, scale] = [
    await customer.put(to.text, { value: 'Geteilt', shared: true }),
    await customer.put(to.scale, { value: 3, shared: true }),
  ];
  expect(await admin.patch('programmes/1', { sharing: false })).toMatchObject({ sharing: false, hasQuestions: true });
  expect((await admin.post('programmes/1/copy', { name: 'Kopie' })).sharing).toBe(false);
  const { asked, sharingIn } = await sheet();
  expect(sharingIn).toEqual([]);
  expect(await customer.send('PUT', to.choice, { value: 'Arbeit', shared: true })).toEqual(refusal(409, 'sharing-off'));
  expect(await customer.put(to.text, { value: 'Geändert' })).toMatchObject({ shared: true });

  await admin.patch('programmes/1', { sharing: true });
  await admin.post('customers/2/pause', {});
  expect(await customer.put(to.text, { shared: false })).toMatchObject({ value: 'Geändert', shared: false });
  expect(await customer.send('PATCH', `answers/${id}`, { shared: true })).toEqual(refusal(403, 'no-access'));
  expect(await customer.put(to.choice, { value: 'Arbeit', asked: asked[2] })).toMatchObject({ shared: false });
  await customer.delete(`answers/${scale.id}`);
  expect(await admin.get('customers/2/threads')).toEqual({ threads: [], curves: [] });
});

test('a photo is stored upright without its metadata, is named for backups, and goes with its answer or with her', async () => {
  const { admin, customer, to, db, dataDir, runJobs } = await withExercise();
  const files = () => runJobs().then(() => readdirSync(`${dataDir}/answers`));
  expect((await sharp(await pagePhoto()).metadata()).exif.toString()).toContain('Einzigweg');
  const first = await customer.put(to.photo, await photoForm({ basis: 0 }));
  const stored = Buffer.from(await (await customer.withCookie.raw('GET', first.photo.url)).arrayBuffer());
  const { width, height, exif } = await sharp(stored).metadata();
  expect([width, height, exif, first.photo.width]).toEqual([300, 400, undefined, 300]);

  const statusForCoach = async ({ photo }) => (await admin.raw('GET', photo.url)).status;
  expect(await statusForCoach(first)).toBe(404);
  await customer.patch(`answers/${first.id}`, { shared: true });
  expect(await statusForCoach(first)).toBe(200);

  const refused = async (form) => customer.send('PUT', to.photo, await form);
  expect(await refused(photoForm({ basis: 0 }))).toEqual(refusal(409, 'answer-changed'));
  expect(await refused(photoForm({ question: 'Früher' }))).toEqual(refusal(409, 'question-changed'));
  expect(await refused(photoForm({}, Buffer.from('<svg/>')))).toEqual(objection({ photo: 'image-format' }));
  const second = await customer.put(to.photo, await photoForm({ basis: first.revision, shared: false }));
  expect(await statusForCoach(second)).toBe(404);
  expect((await namedFiles(db)).map(({ key }) => key)).toEqual((await files()).map((name) => `answers/${name}`));
  expect(await (await customer.raw('GET', 'user/data/html')).text()).toContain('src="data:image/jpeg;base64,');

  await customer.delete(`answers/${second.id}`);
  expect(await files()).toEqual([]);
  await customer.put(to.photo, await photoForm());
  await admin.delete('user/2');
  expect(await files()).toEqual([]);
});

test('a weekly scale returns each week, and joins the scales that ask it again in one curve', async () => {
  const scale = { kind: 'scale', text: 'Wie geht es dir?', scale: { steps: 10 } };
  const { admin, customer, to, lesson, pass, logIn } = await withExercise([{ ...scale, weekly: true }]);
  const again = await addQuestions(admin, [{ ...scale, repeats: lesson.questions[0].id }], 2);
  const isDue = async () => (await customer.get('home')).hasCheckIns ?? false;
  await customer.put(to.scale, { value: 2 });
  expect(await isDue()).toBe(false);

  pass(7 * DAY);
  const { week, asked } = await customer.get('check-ins');
  expect([await isDue(), week, asked.length]).toEqual([true, '2027-03-15', 1]);
  for (const other of ['2027-03-16', '2027-03-22'])
    expect(await customer.send('PUT', to.scale, { value: 1, week: other })).toEqual(objection({ week: 'invalid' }));
  for (const value of [9, 4]) await customer.put(to.scale, { value, week });

  pass(7 * DAY);
  expect((await customer.get('check-ins')).answers).toEqual([]);
  await complete(customer, lesson);
  await customer.put(again.to.scale, { value: 7 });
  const { curves } = await customer.get(`videos/${again.id}/answers`);
  expect(
    curves.map(({ points }) => points.map(({ value, week, moduleTitle }) => [value, week ?? moduleTitle])),
  ).toEqual([
    [
      [2, 'Modul 1'],
      [4, '2027-03-15'],
      [7, 'Modul 2'],
    ],
  ]);

  pass(400 * DAY);
  expect((await (await logIn('kundin')).get('check-ins')).asked).toEqual([]);
});
