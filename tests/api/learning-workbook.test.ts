import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { ANSWER_FOLDER } from '../../src/server/platform/storage/folders';
import { startAcademy } from '../support/academy';
import { addVideo, complete } from '../support/course';
import { addChallenge } from '../support/programmes';
import { shareAnswer } from '../support/threads';
import { addQuestions, downloadWorkbook, pagesOf, photoForm } from '../support/workbook';

const SCALE = {
  kind: 'scale',
  text: 'Wie leicht fällt dir ein Nein?',
  scale: { steps: 5, low: 'schwer', high: 'leicht' },
};

const answer = (customer, id: number, value, more = {}) => customer.put(`questions/${id}/answer`, { value, ...more });
const outlineOf = async (customer) =>
  (await customer.get('user/workbook')).chapters.flatMap(({ place, title, lessons }) =>
    lessons.map((lesson) => `${place}|${title}|${lesson.title}|${lesson.answers.map(({ value }) => value)}`),
  );
const textOf = async (customer) => (await pagesOf(await downloadWorkbook(customer))).join(' ');

/** She has answered the second module's exercise before she came back to the first. */
async function withAnswers(person = {}) {
  const academy = await startAcademy();
  const { admin } = academy;
  await admin.patch('modules/1', { name: 'Ankommen' });
  const first = await addQuestions(admin, 1, 'Dein Warum', ['Warum bist du hier?', { ...SCALE, weekly: true }]);
  const second = await addQuestions(admin, 2, 'Grenzen', [{ ...SCALE, repeats: first.ids[1] }, 'Und jetzt?']);
  const customer = await academy.addCustomer('kundin', person);
  await complete(customer, first);
  await answer(customer, first.ids[1], 2);
  academy.pass(DAY);
  await answer(customer, second.ids[0], 4);
  await answer(customer, first.ids[0], 'Für mich');
  return { ...academy, customer, first, second };
}

test('her answers stand in the order of the course, with her curve and her check-ins', async () => {
  const { customer, first, second, pass } = await withAnswers();
  await answer(customer, second.ids[1], 'Doch nicht');
  await answer(customer, second.ids[1], '');
  pass(7 * DAY);
  await answer(customer, first.ids[1], 5, { week: '2027-03-15' });

  const outline = await outlineOf(customer);
  expect(outline).toEqual([
    'Modul 1|Ankommen|Dein Warum|Für mich,2',
    expect.stringMatching(/^\|Modul 2.*\|Grenzen\|4$/),
    '|Wöchentliche Check-ins|Woche vom 15. März 2027|5',
  ]);
  const { chapters, curves } = await customer.get('user/workbook');
  expect(chapters[0].lessons[0].open).toEqual({ moduleId: 1, videoId: first.id });
  expect(curves.map(({ points }) => points.map(({ value }) => value))).toEqual([[2, 4, 5]]);
});

test('what the coach renames or deletes stays in her workbook under the words that she answered', async () => {
  const { admin, customer } = await withAnswers();
  await admin.patch('modules/1', { name: 'Ganz anders' });
  expect((await outlineOf(customer))[0]).toBe('Modul 1|Ankommen|Dein Warum|Für mich,2');

  await admin.delete('modules/1');
  expect((await outlineOf(customer))[1]).toBe('|Ankommen|Dein Warum|2,Für mich');
  expect((await customer.get('user/workbook')).chapters[1].lessons[0].open).toBeUndefined();
  expect(await textOf(customer)).toMatch(/Ankommen Dein Warum .*Warum bist du hier\? Für mich/);
});

test('a workbook with more answers than are read at once lacks none', async () => {
  const { admin, customer, second } = await withAnswers();
  const { ids } = await addQuestions(admin, 2, 'Viele', Array(50).fill('Frage'));
  await complete(customer, second);
  for (const id of ids) await answer(customer, id, `Nr. ${id}`);
  expect((await outlineOf(customer)).at(-1)).toContain(`|Viele|${ids.map((id) => `Nr. ${id}`)}`);
});

test('a workbook that spans programmes names them', async () => {
  const { admin, customer } = await withAnswers();
  const { programme, pack } = await addChallenge(admin);
  const module = await admin.post('modules', { name: 'Tag zwei', packages: [pack.id] });
  await admin.patch(`programmes/${programme.id}`, { order: 'free' });
  const { ids } = await addQuestions(admin, module.id, 'Atem', ['Wie war es?']);
  await admin.post(`customers/${customer.user.id}/enrolments`, { package: pack.label });
  await answer(customer, ids[0], 'Ruhig');
  expect((await outlineOf(customer)).at(-1)).toBe('Challenge · Modul 2|Tag zwei|Atem|Ruhig');
});

test('only a published question of her own course, or what she has written, gives her a workbook', async () => {
  const { admin, addCustomer } = await startAcademy();
  const customer = await addCustomer();
  const state = async () => [
    (await customer.post('user/refresh')).user.hasExercises,
    (await customer.get('user/workbook/use')).hasEntries,
  ];
  await addQuestions(admin, (await addChallenge(admin)).module.id, 'Woanders', ['Frage']);
  await admin.post('modules/1/videos', { name: 'Entwurf', draft: true, questions: [{ kind: 'text', text: 'Frage' }] });
  expect(await state()).toEqual([undefined, false]);

  const lesson = await addQuestions(admin, 1, 'Übung', ['Frage']);
  expect(await state()).toEqual([true, false]);
  await answer(customer, lesson.ids[0], 'Ja');
  await admin.delete(`videos/${lesson.id}`);
  expect(await state()).toEqual([undefined, true]);
});

test('the PDF holds every kind of answer, conversations, notes and the journal, and lists its chapters', async () => {
  const { admin, customer, first, second, dataDir } = await withAnswers();
  await admin.patch('settings', { coachName: 'Maria', academyName: 'Herzwerk' });
  const options = ['Zu Hause', 'Im Büro'];
  const asked = [
    { kind: 'choice', text: 'Wo?', options },
    { kind: 'checklist', text: 'Wo noch?', options },
    { kind: 'photo', text: 'Dein Brief' },
  ];
  const third = await addQuestions(admin, 2, 'Alltag', asked);
  await complete(customer, second);
  await answer(customer, third.ids[0], 'Im Büro');
  await answer(customer, third.ids[1], options);
  await customer.put(`questions/${third.ids[2]}/photo`, await photoForm());
  const thread = await shareAnswer(customer, second.ids[1], 'Ich übe');
  await admin.post(`threads/${thread}/messages`, { text: 'Bleib dran' });
  await customer.post(`user/threads/${thread}/messages`, { text: 'Mach ich' });
  await customer.post(`videos/${first.id}/notes`, { seconds: 75, text: 'Gemerkt' });
  const gone = await addVideo(admin, 1, 'Gelöschtes Video');
  await customer.post(`videos/${gone.id}/notes`, { seconds: 0, text: 'Übrig', title: gone.name });
  await admin.delete(`videos/${gone.id}`);
  await customer.put('journal/a', { text: Array.from({ length: 120 }, (_, line) => `Zeile ${line}`).join('\n') });

  const response = await customer.raw('GET', 'user/workbook/pdf');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'application/pdf',
    'cache-control': 'no-store',
    'content-disposition': 'attachment; filename="Mein-Workbook-2027-03-10.pdf"',
  });
  const pdf = Buffer.from(await response.arrayBuffer());
  const [cover, contents, ...pages] = await pagesOf(pdf);
  expect(cover).toMatch(/^Herzwerk .*Mein Workbook Anna Beispiel 9\. März 2027 bis 10\. März 2027$/);
  const body = pages.join(' ');
  for (const part of [
    'Am Anfang 2 von 5, zuletzt 4 von 5 (1 = schwer, 5 = leicht)',
    'Warum bist du hier? Für mich',
    'Notiz bei 1:15 Gemerkt',
    'Ich übe Maria · 10. März 2027 Bleib dran Anna · 10. März 2027 Mach ich',
    'Wo? Zu Hause Im Büro',
    'Gelöschtes Video 10. März 2027 · Notiz Übrig',
    'Mittwoch, 10. März 2027 Zeile 0',
  ])
    expect(body).toContain(part);
  expect(body.match(/Zeile \d+/g)).toHaveLength(120);
  expect(pdf.includes('/DCTDecode')).toBe(true);
  for (const chapter of ['Meine Entwicklung', 'Ankommen', 'Weitere Notizen', 'Mein Tagebuch'])
    expect(contents).toContain(`${chapter} ${3 + pages.findIndex((page) => page.includes(chapter))}`);
  expect(readdirSync(`${dataDir}/work`)).toEqual([]);

  expect(await textOf(admin)).toMatch(/Maria Muster.*Dein Workbook ist noch leer/);
  expect(await textOf(admin)).not.toMatch(/Für mich|Ich übe|Gemerkt|Zeile/);
});

test('names and answers in Turkish, Cyrillic and Greek and emoji come out, and other scripts are announced', async () => {
  const { customer } = await withAnswers({ firstname: 'Gülşah İpek', lastname: 'Достоевська-Їжак' });
  const written = ['Çağrı ığdır', 'Καλημέρα', 'Nguyễn', '🌿', '😊'];
  await customer.put('journal/a', { text: `${written.join(' ')} ${'W'.repeat(500)}` });
  const squeezed = (text: string) => text.replaceAll(' ', '');
  const text = squeezed(await textOf(customer));
  for (const part of ['Gülşah İpek Достоевська-Їжак', ...written, 'W'.repeat(500)])
    expect(text).toContain(squeezed(part));
  expect(text).not.toContain('Kästchen');

  await customer.put('journal/b', { text: '你好' });
  expect(await textOf(customer)).toContain('nur als Kästchen');
});

test('a photo that is lost or damaged costs her only that photo', async () => {
  const { admin, addCustomer, db, dataDir } = await startAcademy();
  const { ids } = await addQuestions(
    admin,
    1,
    'Briefe',
    [1, 2].map((number) => ({ kind: 'photo', text: `Brief ${number}` })),
  );
  const customer = await addCustomer();
  for (const id of ids) await customer.put(`questions/${id}/photo`, await photoForm());
  const stored = readdirSync(dataDir, { recursive: true, encoding: 'utf8' });
  const [lost, damaged] = (await db.selectFrom('answers').select('photo_name').execute()).map(
    ({ photo_name }) => `${dataDir}/${stored.find((file) => file.endsWith(`${ANSWER_FOLDER}/${photo_name}`))}`,
  );
  rmSync(lost);
  writeFileSync(damaged, 'kein Bild');
  expect((await textOf(customer)).match(/Brief \d Dieses Foto lässt sich nicht mehr anzeigen/g)).toHaveLength(2);
});

test('after her access has ended she still reads her workbook, writes her journal and gets the PDF', async () => {
  const { admin, customer, first, pass } = await withAnswers();
  await customer.post(`videos/${first.id}/notes`, { seconds: 0, text: 'Gemerkt' });
  await admin.put(`customers/${customer.user.id}/access-end`, { lastDay: '2027-03-10' });
  pass(2 * DAY);
  expect((await customer.post('user/refresh')).user.barrier).toBe('term-ended');

  const { chapters, sharingIn } = await customer.get('user/workbook');
  expect([chapters.length, chapters[0].lessons[0].open, sharingIn]).toEqual([2, undefined, []]);
  await customer.put('journal/a', { text: 'Danach' });
  expect(await textOf(customer)).toMatch(/Ankommen Dein Warum .*Für mich .*Gemerkt .*Danach/);
});
