import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/server/platform/clock';
import { startAcademy, withCourse } from '../support/academy';
import { addAssistant } from '../support/assistant';
import { objection, refusal } from '../support/client';
import { complete } from '../support/course';
import { withFinisher } from '../support/ending';
import { connectProviders, sendDigistore } from '../support/payments';
import { dumpDatabase } from '../support/tables';
import { addTextExercise, shareAnswer } from '../support/threads';

const read = (reader, before?: string, id = 2) => reader.post(`customers/${id}/timeline`, { before });
const linesOf = async (reader, id = 2) =>
  (await read(reader, undefined, id)).entries.map(({ title, quote, detail, note }) =>
    [title, quote, detail, note?.text].filter(Boolean).join(' | '),
  );

/** From 9 March 2027, one thing after another. */
async function withHistory() {
  const academy = await withCourse();
  const { admin, pass, url, db, A, B, C, D, E } = academy;
  const assistant = await addAssistant(admin);
  await assistant.patch('customers/2', { welcomePackageSent: true });
  await admin.patch('customers/2', { welcomePackageSent: true, city: 'Ulm' });
  const { customer } = academy;
  await complete(customer, A, B);
  pass(3 * DAY);
  await complete(customer, C);
  pass(DAY);
  await complete(customer, D, E);
  const { questionIds } = await addTextExercise(admin, ['Deine Grenze?', 'Dein Geheimnis?'], 3);
  await addTextExercise(admin, ['Und dann?'], 3);
  await admin.patch('customers/2', { everythingOpen: true });
  await customer.put(`questions/${questionIds[1]}/answer`, { value: 'Ganz privat' });
  const step = <T>(action: () => Promise<T>) => (pass(HOUR), action());
  const thread = await step(() => shareAnswer(customer, questionIds[0], 'Am Freitag'));
  await step(() => admin.post(`threads/${thread}/messages`, { text: 'Gut bemerkt' }));
  await step(() => customer.post('group-calls/2027-03-15/topics', { text: 'Mein Nein' }));
  await step(() => customer.post('user/support', { firstname: 'A', lastname: 'B', theme: 'Ton', message: 'Leise' }));
  await step(() => assistant.post('requests/1/replies', { text: 'Dreh lauter' }));
  await step(() => admin.post('customers/2/coach-notes', { text: 'Mutig' }));
  await connectProviders(admin);
  await step(() => sendDigistore(url, 'on_payment', { email: 'kundin@example.org', product_id: '2' }));
  const missed = { email: 'kundin@example.org', product_id: '2', pay_sequence_no: '2' };
  await step(() => sendDigistore(url, 'on_payment_missed', missed));
  await admin.post('customers/2/one-to-one-calls', { date: '2027-03-11', time: '10:00', held: true });
  await db.updateTable('one_to_one_calls').set({ topic: 'Meine Chefin' }).execute();
  return { ...academy, assistant, questionIds, thread };
}

test('her timeline holds everything in order, and nothing of an answer that is private or taken back', async () => {
  const { admin, customer, questionIds, thread } = await withHistory();
  expect(await linesOf(admin)).toEqual([
    'Zahlung ausgeblieben | Bestellung ORD-1 bei Digistore24',
    'Kauf: WildHeart Elite | Bestellung ORD-1 bei Digistore24',
    'Deine Notiz | Mutig',
    'Antwort von Sina zu: Ton | Dreh lauter',
    'Support: Ton | Leise',
    'Thema für den Gruppencall am Donnerstag, 18. März | Mein Nein',
    'Deine Antwort zu: Deine Grenze? | Gut bemerkt',
    'Geteilt: Deine Grenze? | Am Freitag',
    'Modul 2 abgeschlossen | nach einem Tag',
    'Modul 1 abgeschlossen | nach 3 Tagen',
    '1:1-Call stattgefunden | Meine Chefin',
    'Willkommenspaket verschickt | von Sina Probe',
    'Gestartet | WildHeart Basic',
  ]);

  await customer.post(`user/threads/${thread}/messages`, { text: 'Danke dir' });
  const waiting = (await read(admin)).entries.filter((entry) => entry.waiting);
  expect(waiting).toMatchObject([{ kind: 'message', threadId: thread, quote: 'Danke dir' }]);
  await customer.put(`questions/${questionIds[0]}/answer`, { value: 'Am Freitag', shared: false });
  expect(JSON.stringify(await read(admin))).not.toMatch(/Grenze|Freitag|bemerkt|Danke|privat|thread/);
});

test('an assistant gets the page and the timeline without notes, workbook, topics and money', async () => {
  const { admin, assistant, customer } = await withHistory();
  await customer.post('user/changepackage', { firstname: 'A', lastname: 'B', package: 'WildHeart Ultimate' });
  expect(await linesOf(assistant)).toEqual([
    'Antwort von Sina zu: Ton | Dreh lauter',
    'Support: Ton | Leise',
    'Modul 2 abgeschlossen | nach einem Tag',
    'Modul 1 abgeschlossen | nach 3 Tagen',
    '1:1-Call stattgefunden',
    'Willkommenspaket verschickt | von Sina Probe',
    'Gestartet | WildHeart Basic',
  ]);
  for (const secret of ['Mutig', 'Chefin', 'ORD-1', 'offene Rate', 'Wechsel zu']) {
    expect(JSON.stringify(await admin.get('customers/2'))).toContain(secret);
    expect(JSON.stringify(await assistant.get('customers/2'))).not.toContain(secret);
  }
  const forbidden = refusal(403, 'forbidden');
  expect(await assistant.send('PATCH', 'customers/2', { everythingOpen: false })).toMatchObject(forbidden);
  const note = { callId: 1, text: 'x', replaces: '' };
  expect(await assistant.send('PUT', 'customers/2/call-note', note)).toMatchObject(forbidden);
});

test('her start names the package that she began with, and not a later one or a slip of the first day', async () => {
  const { admin, pass } = await withCourse();
  await admin.put('user/2', { package: 'WildHeart Elite' });
  pass(3 * DAY);
  await admin.put('user/2', { package: 'WildHeart Ultimate' });
  expect(await linesOf(admin)).toEqual(['Gestartet | WildHeart Elite']);
});

test('progress that was set at once is one entry, and a finish and the end of her term follow', async () => {
  const academy = await withCourse();
  const { admin, pass } = academy;
  await admin.post('customers/2/progress', { upToModule: 2 });
  expect(await linesOf(admin)).toEqual(['Module 1 und 2 abgeschlossen', 'Gestartet | WildHeart Basic']);

  await withFinisher(academy, 'fertig');
  pass(400 * DAY);
  expect((await read(admin, undefined, 3)).entries.map(({ kind }) => kind)).toEqual([
    'ending',
    'finish',
    'module',
    'start',
  ]);
});

test('its pages lose and repeat nothing, even of one moment and while entries come and go', async () => {
  const { admin, addCustomer, pass } = await startAcademy();
  await addCustomer();
  for (let number = 1; number <= 45; number += 1) await admin.post('customers/2/coach-notes', { text: `${number}` });
  const first = await read(admin);
  await admin.delete(`coach-notes/${first.entries.at(-1).note.id}`);
  pass(MINUTE);
  await admin.post('customers/2/coach-notes', { text: 'Später' });
  const second = await read(admin, first.next);
  const third = await read(admin, second.next);
  expect([first, second, third].flatMap(({ entries }) => entries.map(({ note, kind }) => note?.text ?? kind))).toEqual([
    ...Array.from({ length: 45 }, (_, index) => `${45 - index}`),
    'start',
  ]);
  expect(third.next).toBeUndefined();
  expect(await admin.send('POST', 'customers/2/timeline', { before: 'gestern' })).toMatchObject({ status: 400 });
  expect((await admin.send('POST', 'customers/1/timeline', {})).body[0]).toBe('not-a-customer');
});

async function withCall() {
  const academy = await startAcademy();
  const { admin } = academy;
  await academy.addCustomer();
  const { id } = await admin.post('customers/2/one-to-one-calls', { date: '2027-03-12', time: '10:00', held: false });
  return {
    ...academy,
    id,
    save: async (text: string, replaces = '') =>
      (await admin.put('customers/2/call-note', { callId: id, text, replaces })).text,
    notes: async () => (await admin.get('customers/2')).coachNotes,
  };
}

test("a call's note is one note however often it is saved, and two devices lose no line of it", async () => {
  const { admin, id, save, notes } = await withCall();
  await Promise.all([save('Chefin'), save('Chefin')]);
  await save('Chefin\nAtmen üben', 'Chefin');
  const merged = 'Chefin\nNach Schlaf fragen\nAtmen üben';
  expect(await save('Chefin\nNach Schlaf fragen', 'Chefin')).toBe(merged);
  expect(await save('Chefin\nNach Schlaf fragen', 'Chefin')).toBe(merged);
  expect(await notes()).toMatchObject([{ callId: id, text: merged }]);

  const tooLong = { callId: id, text: 'x'.repeat(10_000), replaces: '' };
  expect(await admin.send('PUT', 'customers/2/call-note', tooLong)).toMatchObject(objection({ text: 'too-long' }));
  await save('', merged);
  expect(await notes()).toEqual([]);

  const { entries } = await admin.post('audit-log/search', { userId: 2 });
  const logged = entries.filter(({ action }) => action === 'Notiz zu einem Call gespeichert');
  expect([logged[0], logged.at(-1)].map(({ changes }) => changes[0].to)).toEqual(['nein', 'ja']);
  expect(JSON.stringify(entries)).not.toContain('Chefin');
});

test("a call's note follows its call, outlives it, is in the download, and goes with the customer", async () => {
  const { admin, db, id, save, addCustomer } = await withCall();
  await addCustomer('andere');
  const stranger = { callId: id, text: 'Falsch', replaces: '' };
  expect(await admin.send('PUT', 'customers/3/call-note', stranger)).toMatchObject(refusal(404, 'not-found'));

  await admin.put(`one-to-one-calls/${id}`, { date: '2027-03-15' });
  await save('Chefin');
  expect(await linesOf(admin)).toContain('Deine Notiz zum Call am Montag, 15. März | Chefin');
  await admin.delete(`one-to-one-calls/${id}`);
  await save('Chefin, neuer Termin?', 'Chefin');
  expect(await linesOf(admin)).toContain('Deine Notiz zum abgesagten Call am Montag, 15. März | Chefin, neuer Termin?');

  const download = await (await admin.raw('GET', 'customers/2/data/json')).json();
  expect(download.coachNotes).toMatchObject([{ text: 'Chefin, neuer Termin?', callAt: '2027-03-15T09:00:00.000Z' }]);
  await admin.delete('user/2');
  expect(JSON.stringify(await dumpDatabase(db))).not.toContain('Chefin');
});
