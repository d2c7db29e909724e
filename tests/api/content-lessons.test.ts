import { expect, test } from 'vitest';
import { startAcademy, withCourse } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addAttachment, addVideo, complete, emptyBin } from '../support/course';

const free = (text: string) => ({ kind: 'text', text });
const energy = { kind: 'scale', text: 'Wie viel Energie hast du?', scale: { steps: 10, low: 'keine', high: 'viel' } };
const idsOf = (items) => items.map(({ id }) => id);

test('a text and an exercise have the order, lock, progress, notes and material of a video', async () => {
  const { admin, addCustomer } = await startAcademy();
  const customer = await addCustomer();
  const text = await addVideo(admin, 1, 'Lesen', { text: `# Mut\n\n${'Wort '.repeat(400)}` });
  const exercise = await addVideo(admin, 1, 'Üben', { text: 'Geheime Anleitung', questions: [free('Geheime Frage?')] });
  const video = await addVideo(admin, 1, 'Sehen');
  const sheet = await addAttachment(admin, `videos/${exercise.id}`);

  const module = await customer.get('modules/1');
  expect(module.videos).toEqual([
    { id: 1, name: 'Lesen', kind: 'text', playable: true, readingMinutes: 3, url: '/videomaterialen/1?video=1' },
    { id: 2, name: 'Üben', kind: 'exercise', playable: true, questionCount: 1, url: '' },
    { id: video.id, name: 'Sehen', playable: true, url: '' },
  ]);
  expect(await customer.send('GET', `videos/${exercise.id}`)).toEqual(refusal(403, 'video-locked'));
  expect((await customer.raw('GET', sheet.url)).status).toBe(403);

  expect((await complete(customer, text)).nextVideo.videoId).toBe(exercise.id);
  expect(await customer.get(`videos/${exercise.id}`)).toMatchObject({
    text: 'Geheime Anleitung',
    questions: [{ id: expect.any(Number), kind: 'text', text: 'Geheime Frage?' }],
    attachments: [{ id: sheet.id }],
  });
  const note = await customer.post(`videos/${exercise.id}/notes`, { seconds: 0, text: 'Gemerkt' });
  expect(note).toMatchObject({ videoId: exercise.id, title: 'Üben' });
  await complete(customer, exercise);
  expect((await customer.get('users/progress')).display).toBe(66);
});

test('the kind of a lesson follows from what it holds', async () => {
  const { admin } = await startAcademy();
  const { id } = await addVideo(admin, 1, 'Wandel', { text: ' \n ' });
  const change = async (input) => {
    const { kind, playable } = await admin.patch(`videos/${id}`, input);
    return [kind, playable];
  };
  expect(await change({})).toEqual([undefined, false]);
  expect(await change({ text: 'Hallo' })).toEqual(['text', true]);
  expect(await change({ questions: [free('Und du?')] })).toEqual(['exercise', true]);
  // A program may send back all that it has read.
  const { name, url, text, questions } = await admin.get(`videos/${id}`);
  expect(await change({ name, url, text, questions })).toEqual(['exercise', true]);
  expect(await change({ url: 'https://vimeo.com/1234' })).toEqual([undefined, true]);
  expect(await admin.get(`videos/${id}`)).toMatchObject({ text: 'Hallo', questions });
});

test('a question keeps its id through edits and a new order, and no id is used again', async () => {
  const { admin } = await startAcademy();
  const written = [
    free('Warum?'),
    { kind: 'scale', text: 'Wie sehr?' },
    { kind: 'choice', text: 'Wann?', options: [' früh ', 'spät'], weekly: true },
    { kind: 'checklist', text: 'Was?', options: ['Tee'] },
    { kind: 'photo', text: 'Zeig!', options: ['übrig'] },
  ];
  const { id, questions } = await addVideo(admin, 1, 'Übung', { questions: written });
  expect(questions).toEqual([
    { id: 1, kind: 'text', text: 'Warum?' },
    { id: 2, kind: 'scale', text: 'Wie sehr?', scale: { steps: 5, low: '', high: '' } },
    { id: 3, kind: 'choice', text: 'Wann?', options: ['früh', 'spät'] },
    { id: 4, kind: 'checklist', text: 'Was?', options: ['Tee'] },
    { id: 5, kind: 'photo', text: 'Zeig!' },
  ]);
  const save = async (list) => idsOf((await admin.patch(`videos/${id}`, { questions: list })).questions);
  expect(await save(written.toReversed())).toEqual([5, 4, 3, 2, 1]);
  expect(await save([{ ...free('Wozu?'), id: 1 }, free('Wozu?'), { ...free('Zeig!'), id: 5 }])).toEqual([1, 6, 7]);

  const other = await addVideo(admin, 1, 'Andere', { questions: [{ ...free('Fremd?'), id: 1 }] });
  expect(idsOf(other.questions)).toEqual([8]);
  await admin.patch(`videos/${id}`, { name: 'Umbenannt', moduleId: 2 });
  expect(await admin.get(`videos/${id}`)).toMatchObject({
    url: `/videomaterialen/2?video=${id}`,
    questions: [{ id: 1, text: 'Wozu?' }, { id: 6 }, { id: 7 }],
  });
});

test('what passes a limit or makes no sense is refused by its name, and changes nothing', async () => {
  const { admin } = await startAcademy();
  const many = (count: number) => Array.from({ length: count }, (_, index) => `Nummer ${index}`);
  const { id } = await addVideo(admin, 1, 'Voll', { text: 'ä'.repeat(100_000), questions: many(50).map(free) });
  const before = await admin.get(`videos/${id}`);
  const choice = (options) => ({ questions: [free('Gut?'), { kind: 'choice', text: 'Was?', options }] });

  for (const [input, fields] of [
    [{ text: 'ä'.repeat(100_001) }, { text: 'text-too-long' }],
    [{ questions: many(51).map(free) }, { questions: 'too-many-questions' }],
    [{ questions: [free('  ')] }, { 'questions.0.text': 'required' }],
    [{ questions: [{ kind: 'quiz', text: 'Was?' }] }, { 'questions.0.kind': 'invalid' }],
    [{ questions: [{ ...energy, scale: { steps: 11 } }] }, { 'questions.0.scale.steps': 'invalid' }],
    [{ questions: [{ ...energy, repeats: 1 }] }, { 'questions.0.repeats': 'no-earlier-scale' }],
    [choice(['Ja']), { 'questions.1.options': 'too-few-options' }],
    [choice(['Ja', ' Ja']), { 'questions.1.options': 'same-options' }],
    [choice(many(31)), { 'questions.1.options': 'too-many-options' }],
  ]) {
    expect(await admin.send('PATCH', `videos/${id}`, { name: 'Neu', ...input })).toEqual(objection(fields));
    expect(await admin.send('POST', 'modules/1/videos', { name: 'Neu', ...input })).toEqual(objection(fields));
  }
  expect(await admin.get(`videos/${id}`)).toEqual(before);
  expect((await admin.get('modules/1')).videos).toHaveLength(1);
});

test('a scale that is asked again follows its first, also when that one is gone, and a copy has its own curve', async () => {
  const { admin } = await startAcademy();
  const ask = (moduleId: number, repeats?: number) =>
    addVideo(admin, moduleId, `Modul ${moduleId}`, {
      questions: [repeats ? { kind: 'scale', text: 'Und heute?', repeats } : energy],
    });
  const scaleOf = async ({ id }) => (await admin.get(`videos/${id}`)).questions[0];
  const first = await ask(1);
  const [start] = first.questions;
  const second = await ask(2, start.id);
  const third = await ask(3, second.questions[0].id);
  expect(await scaleOf(third)).toMatchObject({ repeats: start.id, scale: energy.scale });
  expect(await admin.get('modules/3/scales')).toEqual([
    { id: start.id, text: energy.text, scale: energy.scale, lesson: 'Modul 1' },
  ]);

  const circle = { questions: [{ ...start, repeats: third.questions[0].id }] };
  expect((await admin.send('PATCH', `videos/${first.id}`, circle)).status).toBe(400);
  await admin.patch(`videos/${first.id}`, { questions: [{ ...start, scale: { steps: 3 }, weekly: true }] });
  expect((await scaleOf(second)).scale.steps).toBe(3);

  const { packages } = await admin.post('programmes/1/copy', { name: 'Herbst' });
  const { modules } = await admin.get(`paks/${packages[0].id}`);
  const copies = await Promise.all(modules.slice(0, 3).map(({ videos }) => scaleOf(videos[0])));
  expect(copies.map(({ repeats }) => repeats)).toEqual([undefined, copies[0].id, copies[0].id]);
  expect(copies[0]).toEqual({ ...(await scaleOf(first)), id: expect.toSatisfy((id) => id > third.questions[0].id) });
  expect(idsOf(await admin.get(`modules/${modules[0].id}/scales`))).toEqual([copies[0].id]);

  await admin.delete(`videos/${first.id}`);
  await emptyBin(admin);
  expect(await admin.get('modules/3/scales')).toMatchObject([{ id: start.id, lesson: 'Modul 2' }]);
  expect((await ask(4, start.id)).questions).toMatchObject([{ repeats: start.id, scale: { steps: 3 } }]);
});

test('a lesson comes back from the bin with its text and the ids of its questions, as does an older entry', async () => {
  const { admin, db, A } = await withCourse();
  const { id } = await addVideo(admin, 3, 'Übung', { text: '**Mut**', questions: [free('Wie?'), energy], draft: true });
  const before = await admin.get(`videos/${id}`);
  await admin.delete('modules/3');
  await admin.delete(`videos/${A.id}`);
  await addVideo(admin, 1, 'Inzwischen', { questions: [free('Neu?')] });

  const [older, entry] = await admin.get('bin');
  expect([older.isWritten, entry.isWritten]).toEqual([undefined, true]);
  const row = await db.selectFrom('kept_files').selectAll().where('id', '=', older.id).executeTakeFirstOrThrow();
  const contents = JSON.parse(row.contents);
  for (const part of [contents, contents.video]) for (const name of ['questions', 'text', 'draft']) delete part[name];
  await db
    .updateTable('kept_files')
    .set({ contents: JSON.stringify(contents) })
    .where('id', '=', older.id)
    .execute();

  for (const each of [older, entry]) await admin.post(`bin/${each.id}/restore`);
  expect(await admin.get(`videos/${id}`)).toEqual(before);
  expect(await admin.get(`videos/${A.id}`)).toMatchObject({ url: A.url, text: '', questions: [] });
});

test('search finds the words of open texts and questions, and answers with a passage', async () => {
  const { admin, addCustomer } = await startAcademy();
  const customer = await addCustomer();
  const filler = 'Viele ruhige Worte. '.repeat(2000);
  const text = `## Anfang\n\n${filler}Der **Leucht**turm steht [am Meer](https://example.org/adresse). ${filler}`;
  const first = await addVideo(admin, 1, 'Lesen', { text });
  const questions = [{ kind: 'choice', text: 'Wo steht dein Leuchtturm?', options: ['Küste', 'Insel'] }];
  const second = await addVideo(admin, 1, 'Üben', { questions });
  const hitsOf = async (query: string) => (await customer.post('search', { query })).hits;

  const [hit, ...others] = await hitsOf('leuchtturm');
  expect(others).toEqual([]);
  expect(hit).toMatchObject({ videoId: first.id, foundIn: 'text' });
  expect(hit.text).toContain('Der Leuchtturm steht am Meer.');
  expect(hit.text.length).toBeLessThan(700);
  expect(await hitsOf('Anfang Meer')).toHaveLength(1);
  expect(await hitsOf('adresse')).toEqual([]);

  await complete(customer, first);
  expect(await hitsOf('kueste')).toMatchObject([{ videoId: second.id, foundIn: 'question' }]);
  await admin.patch(`videos/${first.id}`, { text: 'Ganz anders' });
  expect(await hitsOf('Meer')).toEqual([]);
});

test('the audit log says that a text, the questions or the draft mark changed', async () => {
  const { admin, db } = await startAcademy();
  const { id } = await addVideo(admin, 1, 'Übung', { questions: [free('Wie?')], draft: true });
  await admin.patch(`videos/${id}`, { text: 'Ein langer Text', questions: [free('Was?')], draft: false });
  const entry = JSON.stringify(
    await db.selectFrom('audit_entries').selectAll().orderBy('id', 'desc').executeTakeFirst(),
  );
  for (const word of ['Übung (Übung)', 'Text', 'Fragen', 'Entwurf']) expect(entry).toContain(word);
  expect(entry).not.toContain('Ein langer Text');
});

test('a replaced link that brings a deleted lesson back neither loses its later text nor publishes a draft', async () => {
  const { admin, A } = await withCourse();
  await admin.patch(`videos/${A.id}`, { text: 'Erste Fassung' });
  await admin.patch(`videos/${A.id}`, { url: 'https://vimeo.com/76979871' });
  await admin.patch(`videos/${A.id}`, { text: 'Letzte Fassung', questions: [free('Wie?')], draft: true });
  await admin.delete(`videos/${A.id}`);

  const [lesson, link] = await admin.get('bin');
  await admin.post(`bin/${link.id}/restore`);
  expect(await admin.get(`videos/${A.id}`)).toMatchObject({ text: 'Letzte Fassung', draft: true });
  await admin.post(`bin/${lesson.id}/restore`);
  expect(await admin.get(`videos/${A.id}`)).toMatchObject({ text: 'Letzte Fassung', questions: [free('Wie?')] });
});

test("the supplied greetings speak of lessons once a text is published, and the coach's own stay", async () => {
  const { admin, addCustomer } = await startAcademy();
  const customer = await addCustomer();
  await addVideo(admin, 1, 'Sehen');
  const text = await addVideo(admin, 1, 'Lesen', { text: 'Mut', draft: true });
  expect((await customer.get('home')).welcomeText).toContain('Mit jedem Video');

  await admin.patch(`videos/${text.id}`, { draft: false });
  await admin.patch('settings', { videosText: 'Meine Videos' });
  expect(await customer.get('home')).toMatchObject({
    welcomeText: expect.stringContaining('Mit jeder Lektion'),
    videosText: 'Meine Videos',
  });
});
