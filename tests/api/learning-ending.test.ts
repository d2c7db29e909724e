import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/server/platform/clock';
import { startMailingAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';
import { addVideo, complete } from '../support/course';
import { addChallenge, addProgramme } from '../support/programmes';
import { pagesOf } from '../support/workbook';

/** The programme "Mut" with the packages Klein and Groß, which share a module of two videos. She has the small one. */
async function withProgramme() {
  const academy = await startMailingAcademy();
  const { admin, deliver } = academy;
  const { id, packs, videos } = await addProgramme(admin, 'Mut', { Klein: { months: 3 }, Groß: { months: 6 } });
  const customer = await academy.addCustomer('kundin', { package: packs[0].label });
  await deliver();
  return {
    ...academy,
    id,
    packs,
    videos,
    customer,
    moduleId: Number(videos[0].key.split('/')[0]),
    ending: (person = customer) => person.get(`programmes/${id}/ending`),
    set: (input) => admin.patch(`programmes/${id}/ending-settings`, input),
    tell: (answers) => customer.patch(`programmes/${id}/feedback`, { answers }),
    permit: (quoting) => customer.put(`programmes/${id}/feedback/quoting`, { quoting }),
    news: async () => (await admin.get('admin/status')).endings,
    subjects: async () =>
      (await deliver()).map(({ subject }) => subject).filter((text) => /abgeschl|Zitier/.test(text)),
  };
}

const TOLD = ['Anna Beispiel hat „Mut“ abgeschlossen'];

async function textOfPdf(response: Response) {
  expect(response.headers.get('content-type')).toBe('application/pdf');
  const pages = await pagesOf(new Uint8Array(await response.arrayBuffer()));
  expect(pages).toHaveLength(1);
  return pages[0];
}

test('finishing brings the farewell, and the coach is told once, whatever she undoes or is added', async () => {
  const { admin, customer, id, videos, moduleId, ending, set, news, subjects } = await withProgramme();
  await set({ farewell: 'Liebe {vorname}, <b>{programm}</b> ist geschafft.' });
  await complete(customer, videos[0]);
  expect([await ending(), await news(), (await customer.get('home')).endings]).toEqual([null, undefined, undefined]);

  await complete(customer, videos[1], videos[1]);
  expect((await ending()).finish).toMatchObject({
    farewell: 'Liebe Anna, <b>Mut</b> ist geschafft.',
    finishedOn: '2027-03-09',
    lessonCount: 2,
    hasCertificate: false,
  });
  expect((await customer.get('home')).endings).toEqual([{ programmeId: id, finished: true }]);
  expect(await subjects()).toEqual(TOLD);
  expect(await news()).toEqual({ finishes: 1, latestName: 'Anna Beispiel', feedback: 0, narrowings: 0 });
  await admin.post('finishes/read', { until: (await admin.get('finishes/all/1')).unreadUntil });

  await customer.delete(`videos/${videos[1].id}/completion`);
  expect([await ending(), (await admin.get('finishes/all/1')).finishers]).toEqual([null, []]);
  await complete(customer, videos[1]);

  const later = await addVideo(admin, moduleId, 'Nachtrag');
  expect((await ending()).finish.lessonCount).toBe(2);
  await complete(customer, later);
  await customer.delete(`videos/${later.id}/completion`);
  expect((await ending()).finish).toBeDefined();
  expect([await subjects(), (await news()).finishes]).toEqual([[], 0]);
});

test('an undo drops the waiting mail, and finishing again then sends it', async () => {
  const { customer, videos, subjects } = await withProgramme();
  await complete(customer, ...videos);
  await customer.delete(`videos/${videos[1].id}/completion`);
  expect(await subjects()).toEqual([]);
  await complete(customer, videos[1]);
  await customer.delete(`videos/${videos[1].id}/completion`);
  await complete(customer, videos[1]);
  expect(await subjects()).toEqual(TOLD);
});

test('an empty or waiting module is no end, while a draft and a bonus module hold nobody up', async () => {
  const { admin, customer, packs, videos, moduleId, ending, subjects, pass } = await withProgramme();
  await addVideo(admin, moduleId, 'Entwurf', { text: 'Bald', draft: true });
  const bonus = await admin.post('modules', { name: 'Bonus', packages: [packs[0].id] });
  await admin.put(`modules/${bonus.id}/bonus`, { audience: { programmes: [], packages: [packs[0].id], groups: [] } });
  const second = await admin.post('modules', { name: 'Später', packages: [packs[0].id] });
  await admin.patch(`modules/${second.id}`, { release: { afterDays: 3 } });
  await complete(customer, ...videos);
  expect(await ending()).toBeNull();
  const last = await addVideo(admin, second.id, 'Brief', { text: 'Ein Text' });
  expect(await ending()).toBeNull();
  pass(3 * DAY);
  await complete(customer, last);
  expect((await ending()).finish).toMatchObject({ moduleCount: 2, lessonCount: 3 });
  expect(await subjects()).toEqual(TOLD);
});

test('in a free order, the last two lessons done at once on two devices finish once', async () => {
  const { admin, customer, id, videos, subjects, logIn } = await withProgramme();
  await admin.patch(`programmes/${id}`, { order: 'free' });
  const phone = await logIn('kundin');
  await Promise.all([complete(customer, videos[1]), complete(phone, videos[0])]);
  expect(await subjects()).toEqual(TOLD);
});

test('each programme ends by itself, a larger package ends anew, and so does a second run', async () => {
  const { admin, customer, id, packs, videos, ending, subjects } = await withProgramme();
  const extra = await admin.post('modules', { name: 'Vertiefung', packages: [packs[1].id] });
  const deeper = await addVideo(admin, extra.id, 'Tiefer');
  const challenge = await addChallenge(admin);
  await admin.post(`customers/${customer.user.id}/enrolments`, { package: challenge.pack.label });
  await complete(customer, challenge.X, challenge.Y);
  expect((await customer.get('home')).endings).toEqual([{ programmeId: challenge.programme.id, finished: true }]);
  expect([await ending(), await subjects()]).toEqual([null, ['Anna Beispiel hat „Challenge“ abgeschlossen']]);

  await complete(customer, ...videos);
  await admin.put(`user/${customer.user.id}`, { package: packs[1].label });
  expect([(await ending()).finish.moduleCount, await subjects()]).toEqual([1, TOLD]);
  await complete(customer, deeper);
  expect([(await ending()).finish.moduleCount, await subjects()]).toEqual([2, TOLD]);

  await admin.delete(`customers/${customer.user.id}/progress`, { programme: id });
  expect(await ending()).toBeNull();
  await complete(customer, ...videos, deeper);
  expect(await subjects()).toEqual(TOLD);
});

test('who was entered as finished has her ending without news, and keeps it when the course grows', async () => {
  const { admin, customer, addCustomer, packs, moduleId, ending, news, subjects } = await withProgramme();
  const extra = await admin.post('modules', { name: 'Vertiefung', packages: [packs[1].id] });
  await addVideo(admin, extra.id, 'Tiefer');
  const former = await addCustomer('ehemalig', { package: packs[0].label, start: '2026-01-01' });
  const unfinished = await addCustomer('gross', { package: packs[1].label });
  for (const { user } of [customer, former, unfinished])
    await admin.post(`customers/${user.id}/progress`, { upToModule: 1 });
  const before = (await ending(former)).finish;
  expect(before.finishedOn).toBe(former.user.term.end);

  await admin.put(`user/${customer.user.id}`, { package: packs[1].label });
  await addVideo(admin, moduleId, 'Nachtrag');
  expect((await ending(former)).finish).toEqual(before);
  expect([(await ending()).finish.lessonCount, await ending(unfinished)]).toEqual([2, null]);
  expect([await news(), await subjects()]).toEqual([undefined, []]);
  expect(await admin.get(`customers/${former.user.id}/finishes`)).toMatchObject([{ finishedOn: before.finishedOn }]);
});

test('the coach can switch off her mail or the whole ending, which a membership lacks by itself', async () => {
  const { admin, customer, id, videos, ending, set, news, subjects } = await withProgramme();
  await set({ mailsCoach: false, certificate: true });
  await complete(customer, ...videos);
  expect([await subjects(), (await news()).finishes]).toEqual([[], 1]);
  await set({ on: false });
  expect([await ending(), (await customer.get('home')).endings]).toEqual([null, undefined]);
  expect((await customer.raw('GET', `programmes/${id}/certificate`)).status).toBe(404);

  const copy = await admin.post(`programmes/${id}/copy`, { name: 'Mut 2' });
  expect(await admin.get(`programmes/${copy.id}/ending-settings`)).toMatchObject({ on: false, certificate: true });
  const club = await addProgramme(admin, 'Kreis', { Abo: { length: { unit: 'while-paid', count: 1 } } });
  expect((await admin.get(`programmes/${club.id}/ending-settings`)).on).toBe(false);
});

test('faulty settings are refused field by field, and a change is logged', async () => {
  const { admin, id, set } = await withProgramme();
  for (const [input, fields] of [
    [{ farewell: 'Liebe {vornme}' }, { farewell: 'unknown-placeholder' }],
    [{ farewell: ' ' }, { farewell: 'required' }],
    [{ questions: ['1', '2', '3', '4', '5', '6'] }, { questions: 'invalid' }],
    [{ offer: 'package' }, { offerPackage: 'required' }],
    [{ offerPackage: 999 }, { offerPackage: 'package-unavailable' }],
    [{ offer: 'link', offerTitle: 'Retreat' }, { offerUrl: 'required' }],
    [{ offerUrl: 'javascript:alert(1)' }, { offerUrl: 'invalid-link' }],
  ])
    expect(await admin.send('PATCH', `programmes/${id}/ending-settings`, input)).toEqual(objection(fields));
  expect(await set({ questions: ['Wie?', 'Wie?'], certificate: true })).toMatchObject({ questions: ['Wie?'] });
  expect(JSON.stringify(await admin.post('audit-log/search', {}))).toContain('Abschluss eines Programms bearbeitet');
});

test('the offer is never something that she has, or that is not on offer', async () => {
  const { admin, customer, id, packs, videos, ending, set } = await withProgramme();
  const offer = async () => (await ending()).finish.offer;
  await complete(customer, ...videos);
  expect(await offer()).toMatchObject({ title: 'Groß', action: 'upgrade', url: `/paket-andern?programm=${id}` });
  await admin.put(`user/${customer.user.id}`, { package: packs[1].label });
  expect(await offer()).toBeUndefined();
  await set({ offer: 'package', offerPackage: packs[0].id });
  expect(await offer()).toBeUndefined();

  const [{ pack }, doomed] = [await addChallenge(admin), await addChallenge(admin, 'Alt')];
  await set({ offerPackage: pack.id, offerText: 'Komm mit' });
  expect(await offer()).toMatchObject({ title: 'Challenge gratis', text: 'Komm mit', action: 'ask' });
  await admin.patch(`paks/${pack.id}`, { pak: { checkoutUrl: 'example.org/kauf', priceText: '9 €' } });
  expect(await offer()).toMatchObject({ action: 'buy', url: 'https://example.org/kauf', priceText: '9 €' });
  await admin.post(`customers/${customer.user.id}/enrolments`, { package: pack.label });
  expect(await offer()).toBeUndefined();

  await set({ offerPackage: doomed.pack.id });
  await admin.patch(`paks/${doomed.pack.id}`, { pak: { active: false } });
  expect(await offer()).toBeUndefined();
  await admin.delete(`programmes/${doomed.programme.id}`);
  expect(await set({ certificate: true })).toMatchObject({ offerPackage: null });

  await set({ offer: 'link', offerTitle: 'Retreat', offerUrl: 'example.org/retreat' });
  expect(await offer()).toMatchObject({ title: 'Retreat', action: 'link', url: 'https://example.org/retreat' });
});

test('feedback keeps its questions, merges across devices, and is quotable only while she permits it', async () => {
  const { admin, customer, id, videos, ending, set, tell, permit, news, subjects, deliver, pass } =
    await withProgramme();
  const [first, second] = [
    { question: 'Was half?', text: 'Die Stille' },
    { question: 'Was fehlte?', text: 'Nichts' },
  ];
  const listed = async (list: string) => (await admin.get(`finishes/${list}/1`)).finishers;
  expect(await customer.send('PATCH', `programmes/${id}/feedback`, { answers: [first] })).toEqual(
    refusal(404, 'not-found'),
  );
  await complete(customer, ...videos);
  expect(await customer.send('PUT', `programmes/${id}/feedback/quoting`, { quoting: 'full-name' })).toEqual(
    refusal(404, 'not-found'),
  );
  expect(
    await customer.send('PATCH', `programmes/${id}/feedback`, { answers: [{ ...first, text: 'x'.repeat(2001) }] }),
  ).toEqual(objection({ 'answers.0.text': 'too-long' }));

  await tell([first]);
  await set({ questions: ['Ganz anders?'] });
  expect(await tell([second])).toMatchObject({ answers: [first, second], quoting: 'no' });
  expect([await listed('feedback'), await listed('quotable')]).toMatchObject([[{ unread: true }], []]);
  const { unreadUntil } = await admin.get('finishes/all/1');
  pass(MINUTE);
  await permit('full-name');
  await admin.post('finishes/read', { until: unreadUntil });
  expect(await listed('quotable')).toMatchObject([{ unread: true, feedback: { quoting: 'full-name' } }]);
  expect(JSON.stringify(await deliver())).not.toContain('Stille');
  const { finishes } = (await (await customer.raw('GET', 'user/data/json')).json()) as any;
  expect(finishes).toMatchObject([
    { feedback: [first, second], quotingWording: expect.stringContaining('öffentlich') },
  ]);

  // Nothing that she or the coach does may take away her way back.
  await customer.delete(`videos/${videos[1].id}/completion`);
  await set({ on: false, mailsCoach: false });
  expect((await customer.get('home')).endings).toEqual([{ programmeId: id, finished: false }]);
  expect(await ending()).toMatchObject({ feedback: { quoting: 'full-name' } });
  for (const quoting of ['anonymous', 'anonymous', 'full-name', 'anonymous']) await permit(quoting);
  expect(await subjects()).toEqual(['Erlaubnis zum Zitieren geändert: Anna Beispiel']);

  for (let round = 0; round < 2; round += 1) await customer.delete(`programmes/${id}/feedback`);
  expect([await subjects(), await listed('quotable'), await ending()]).toEqual([[expect.any(String)], [], null]);
  expect(await listed('all')).toMatchObject([
    { narrowedAt: expect.any(String), feedback: { answers: [], quoting: 'no' } },
  ]);
  expect(await news()).toEqual({ finishes: 0, feedback: 0, narrowings: 1 });
});

test('her first and last answers stand side by side, for her alone', async () => {
  const { admin, customer, videos, moduleId, ending, pass } = await withProgramme();
  const scale = { kind: 'scale', text: 'Wie mutig?', scale: { steps: 5, low: 'kaum', high: 'sehr' } };
  await complete(customer, videos[0]);
  const lessons = [];
  for (const name of ['Anfang', 'Mitte', 'Ende']) {
    const repeats = lessons[0]?.questions[1].id;
    const questions = [
      { kind: 'text', text: `Frage zum ${name}` },
      { ...scale, repeats },
    ];
    const { id, key } = await addVideo(admin, moduleId, name, { questions });
    lessons.push({ key, questions: (await admin.get(`videos/${id}`)).questions });
  }
  await complete(customer, videos[1]);
  for (const [index, lesson] of lessons.entries()) {
    pass(MINUTE);
    await customer.put(`questions/${lesson.questions[0].id}/answer`, { value: `Geheim ${index}` });
    await customer.put(`questions/${lesson.questions[1].id}/answer`, { value: index + 2 });
    await complete(customer, lesson);
  }
  const { comparisons } = (await ending()).finish;
  expect(comparisons.map(({ first, last }) => [first.value, last.value])).toEqual([
    [2, 4],
    ['Geheim 0', 'Geheim 2'],
  ]);
  expect((await ending(admin)).finish).toMatchObject({ comparisons: [], farewell: expect.stringContaining('Anna') });
});

test('the certificate needs its switch and a finish, spells her name, and outlasts her access', async () => {
  const { admin, customer, addCustomer, id, packs, videos, ending, set, pass } = await withProgramme();
  const path = `programmes/${id}/certificate`;
  pass(2 * DAY);
  await complete(customer, ...videos);
  expect((await customer.raw('GET', path)).status).toBe(404);
  expect(await textOfPdf(await admin.raw('GET', path))).toContain('Anna Beispiel');

  await set({ certificate: true, certificateText: 'Über Mut im Alltag.' });
  expect((await (await addCustomer('neu', { package: packs[0].label })).raw('GET', path)).status).toBe(404);
  await customer.post('user/updateme', { firstname: 'Ayşegül', lastname: 'Щербакова' });
  await admin.patch('settings', { accessEndsWhenCompleted: true });
  await admin.post(`user/putusercomplete/${customer.user.id}`);
  expect((await customer.post('user/refresh')).user.barrier).toBe('completed');
  expect((await ending()).finish.hasCertificate).toBe(true);

  const text = await textOfPdf(await customer.raw('GET', path));
  expect(text).toContain('Ayşegül Щербакова hat vom 9. März 2027 bis zum 11. März 2027 am Programm Mut teilgenommen.');
  expect(text).toContain('1 Modul · 2 Lektionen Über Mut im Alltag.');
  expect(text).not.toMatch(/erfolg|bestanden|%|MUSTER/i);
  expect(await textOfPdf(await admin.raw('GET', `customers/${customer.user.id}/certificates/${id}`))).toBe(text);
});
