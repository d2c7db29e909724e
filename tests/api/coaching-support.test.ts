import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/server/platform/clock';
import { BASE_URL, startAcademy, startMailingAcademy } from '../support/academy';
import { addAssistant } from '../support/assistant';
import { objection, refusal } from '../support/client';
import { linkIn } from '../support/smtp';
import { addTextExercise, shareAnswer } from '../support/threads';

const sender = { firstname: 'Anna', lastname: 'Beispiel' };
const ask = (her, theme = 'Ton fehlt') => her.post('user/support', { ...sender, theme, message: 'Hilfe' });
const askForUpgrade = (her) => her.post('user/changepackage', { ...sender, package: 'WildHeart Elite' });
const write = (her, text: string, id = 1) => her.post(`user/requests/${id}/messages`, { text });
const textsOf = ({ messages }) => messages.map(({ fromCoach, text }) => `${fromCoach ? 'Coach' : 'Anna'}: ${text}`);
const supportRows = async (staff) => (await staff.get('admin/today')).needs.filter(({ kind }) => kind === 'support');

test('both sides write several times, and the 48 hours run from her oldest unanswered message', async () => {
  const { admin, addCustomer, pass, db } = await startAcademy();
  const [anna, other] = [await addCustomer(), await addCustomer('andere')];
  await ask(anna);
  pass(HOUR);
  await write(anna, 'Auf dem Handy');
  expect((await admin.get('requests/1')).dueAt).toBe('2027-03-11T17:42:00.000Z');
  pass(HOUR);
  await admin.post('requests/1/replies', { text: 'Dreh lauter.' });
  await admin.post('requests/1/replies', { text: 'Und starte neu.' });
  await ask(other, 'Dazwischen');

  pass(50 * HOUR);
  await write(anna, 'Hilft nicht');
  pass(3 * HOUR);
  await write(anna, 'Immer noch nicht');
  const { pending } = await admin.get('requests');
  expect(pending).toMatchObject([
    { theme: 'Dazwischen' },
    { status: 'open', waitingSince: '2027-03-11T21:42:00.000Z', dueAt: '2027-03-13T21:42:00.000Z' },
  ]);
  expect(textsOf(pending[1])).toEqual([
    'Anna: Hilfe',
    'Anna: Auf dem Handy',
    'Coach: Dreh lauter.',
    'Coach: Und starte neu.',
    'Anna: Hilft nicht',
    'Anna: Immer noch nicht',
  ]);
  expect(pending[1].replies.map(({ text }) => text)).toEqual(['Dreh lauter.', 'Und starte neu.']);
  expect(await supportRows(admin)).toMatchObject([
    { requestId: 2, overdue: true },
    { requestId: 1, overdue: false, reason: 'Hat noch einmal geschrieben, wartet seit 3 Stunden auf Antwort' },
  ]);
  expect((await anna.get('home')).news.map(({ text }) => text)).toEqual(['Und starte neu.', 'Dreh lauter.']);

  await admin.post('requests/2/close');
  await admin.post('requests/1/replies', { text: 'Und starte neu.' });
  expect((await admin.get('requests')).settled.map(({ id }) => id)).toEqual([1, 2]);
  const replies = await db
    .selectFrom('request_replies')
    .selectAll()
    .where('from_customer', '=', 0)
    .orderBy('id')
    .execute();
  const waited = replies.map(({ created_at, waited_since }) => waited_since && (created_at - waited_since) / HOUR);
  expect(waited).toEqual([2, null, 3]);
});

test('a closed request opens when she writes, and a row that was put off comes back', async () => {
  const { admin, addCustomer, pass } = await startAcademy();
  const anna = await addCustomer();
  const putOff = async () =>
    admin.post(`customers/${anna.user.id}/put-off`, { key: (await supportRows(admin))[0].key, days: 30 });
  await ask(anna);
  await putOff();
  pass(49 * HOUR);
  expect(await admin.get('admin/today')).toMatchObject({ putOffOverdue: 1 });
  await admin.post('requests/1/close');
  await write(anna, 'Doch noch eine Frage');
  expect(await supportRows(admin)).toMatchObject([{ requestId: 1, overdue: false }]);

  await putOff();
  pass(47 * HOUR);
  expect([await supportRows(admin), (await admin.get('admin/today')).putOffOverdue]).toEqual([[], 0]);
  pass(2 * HOUR);
  expect((await admin.get('admin/today')).putOffOverdue).toBe(1);
  await write(anna, 'Hallo?');
  expect(await supportRows(admin)).toMatchObject([{ overdue: true }]);

  await admin.post('requests/1/replies', { text: 'Da bin ich.' });
  await write(anna, 'Und jetzt?');
  await admin.post('requests/1/close');
  expect((await admin.post('requests/1/reopen')).status).toBe('open');
});

test('a reply that crosses her message is kept, and her message goes on waiting', async () => {
  const { admin, addCustomer, pass } = await startAcademy();
  const anna = await addCustomer();
  await ask(anna);
  pass(HOUR);
  await write(anna, 'Noch etwas');
  pass(MINUTE);
  expect(await admin.send('POST', 'requests/1/close', { seen: 0 })).toEqual(refusal(409, 'request-has-news'));
  const crossed = await admin.post('requests/1/replies', { text: 'Dreh lauter.', seen: 0 });
  expect(crossed).toMatchObject({ status: 'open', dueAt: '2027-03-11T18:42:00.000Z' });
  expect(textsOf(crossed)).toEqual(['Anna: Hilfe', 'Anna: Noch etwas', 'Coach: Dreh lauter.']);

  const seen = crossed.messages[1].id;
  expect((await admin.post('requests/1/replies', { text: 'Auch das.', seen })).status).toBe('answered');
  // On a second device, which is behind. What has been answered does not wait again.
  expect((await admin.post('requests/1/replies', { text: 'Ach so.', seen: 0 })).status).toBe('answered');
});

test('she writes in an upgrade until it is decided, and no decision passes over a new message', async () => {
  const { admin, addCustomer } = await startAcademy();
  const anna = await addCustomer();
  await askForUpgrade(anna);
  await admin.post('requests/1/replies', { text: 'In Raten?' });
  await write(anna, 'Lieber doch nicht');
  for (const decision of ['accept', 'decline'])
    expect(await admin.send('POST', `requests/1/${decision}`, { seen: 0 })).toEqual(refusal(409, 'request-has-news'));
  await admin.post('requests/1/close');
  await write(anna, 'Oder doch');
  const { status, messages } = await admin.get('requests/1');
  expect(status).toBe('open');
  await admin.post('requests/1/accept', { seen: messages.at(-1).id });
  expect(await anna.send('POST', 'user/requests/1/messages', { text: 'Danke' })).toEqual(
    refusal(409, 'request-settled'),
  );
});

test('each side gets a mail that leads to the thread, and an afterthought gets none', async () => {
  const { admin, addCustomer, deliver, pass } = await startMailingAcademy();
  const anna = await addCustomer();
  await ask(anna);
  await write(anna, 'Gleich hinterher');
  expect((await deliver()).map(({ subject }) => subject)).toEqual(['Support-Anfrage: Ton fehlt']);
  await admin.post('requests/1/replies', { text: 'Dreh lauter.' });
  expect((await deliver()).map(linkIn)).toEqual([`${BASE_URL}/support?anfrage=1`]);

  await write(anna, 'Hilft nicht');
  const [mail] = await deliver();
  expect(mail).toMatchObject({ to: ['coach@example.org'], subject: 'Neue Nachricht: Ton fehlt' });
  expect([linkIn(mail), mail.text.includes('Hilft nicht')]).toEqual([`${BASE_URL}/anfragen?anfrage=1`, true]);
  pass(10 * MINUTE);
  await write(anna, 'Später');
  expect(await deliver()).toHaveLength(1);
});

test('she writes only in her own requests, never nothing, and not without end', async () => {
  const { addCustomer, pass } = await startAcademy();
  const [anna, other] = [await addCustomer(), await addCustomer('andere')];
  const send = (who, text: string) => who.send('POST', 'user/requests/1/messages', { text });
  await ask(anna);
  expect(await send(other, 'Fremd')).toEqual(refusal(404, 'not-found'));
  expect(await send(anna, ' \n')).toEqual(objection({ text: 'required' }));
  for (let count = 0; count < 60; count += 1) await write(anna, 'Hallo');
  expect(await send(anna, 'Hallo')).toEqual(refusal(429, 'too-many-attempts'));
  pass(HOUR);
  expect((await send(anna, 'Hallo')).status).toBe(200);
});

test('an assistant answers support under her own name, and learns of no upgrade', async () => {
  const { admin, addCustomer, deliver } = await startMailingAcademy();
  await admin.patch('settings', { coachName: 'Maria' });
  const [anna, sina] = [await addCustomer(), await addAssistant(admin)];
  await ask(anna);
  await askForUpgrade(anna);
  await deliver();
  expect((await sina.get('requests')).pending).toMatchObject([{ kind: 'support' }]);
  expect(await sina.send('GET', 'requests/2')).toEqual(refusal(404, 'not-found'));
  for (const action of ['replies', 'close', 'reopen'])
    expect(await sina.send('POST', `requests/2/${action}`, { text: 'Ja' })).toEqual(refusal(404, 'not-found'));
  for (const path of ['requests/2/accept', 'requests/2/decline', 'threads/1/messages'])
    expect((await sina.send('POST', path, { text: 'Ja' })).status).toBe(403);
  await admin.post('requests/2/close');
  expect((await sina.get('requests')).settled).toEqual([]);

  await sina.post('requests/1/replies', { text: 'Dreh lauter.' });
  await admin.post('requests/1/replies', { text: 'Genau.' });
  expect((await deliver()).map(({ text }) => text.trim().split('\n').at(-1))).toEqual(['Sina', 'Maria']);
  const authors = async () => (await anna.get('user/requests')).at(-1).messages.map(({ author }) => author);
  expect(await authors()).toEqual([undefined, 'Sina', undefined]);
  await admin.delete(`user/${sina.user.id}`);
  expect(await authors()).toEqual([undefined, 'Team', undefined]);
});

test('the coach keeps saved replies, and an assistant reads those that are not hidden from her', async () => {
  const { admin } = await startAcademy();
  const titles = async (staff) => (await staff.get('saved-replies')).replies.map(({ title }) => title);
  const { id } = await admin.post('saved-replies', { title: 'Zugang', text: 'Gern, {vorname}.' });
  await admin.post('saved-replies', { title: 'Übung', text: 'Vertraulich', coachOnly: true });
  expect(await admin.send('POST', 'saved-replies', { title: 'A', text: '{vornme}' })).toEqual(
    objection({ text: 'unknown-placeholder' }),
  );
  expect(await admin.send('PATCH', `saved-replies/${id}`, { text: 'Hallo {vorname' })).toEqual(
    objection({ text: 'unknown-placeholder' }),
  );
  expect((await admin.get('saved-replies')).hasAssistant).toBe(false);

  const sina = await addAssistant(admin);
  expect([await titles(admin), await titles(sina)]).toEqual([['Übung', 'Zugang'], ['Zugang']]);
  expect((await sina.send('DELETE', `saved-replies/${id}`)).status).toBe(403);
  expect(await admin.patch(`saved-replies/${id}`, {})).toMatchObject({ title: 'Zugang', coachOnly: false });
  expect(await admin.patch(`saved-replies/${id}`, { title: 'Login' })).toMatchObject({ text: 'Gern, {vorname}.' });
  await admin.delete(`saved-replies/${id}`);
  expect(await admin.send('PATCH', `saved-replies/${id}`, { title: 'Weg' })).toEqual(refusal(404, 'not-found'));

  const log = JSON.stringify(await admin.post('audit-log/search', {}));
  expect(log.match(/Antwortvorlage \p{L}+/gu).map((title) => title.split(' ')[1])).toEqual([
    'gelöscht',
    'geändert',
    'angelegt',
    'angelegt',
  ]);
  expect(log).not.toContain('Vertraulich');
});

test('placeholders are filled in a reply to a shared answer too', async () => {
  const { admin, addCustomer } = await startAcademy();
  const anna = await addCustomer();
  const id = await shareAnswer(anna, (await addTextExercise(admin)).questionIds[0]);
  await admin.post(`threads/${id}/messages`, { text: 'Danke, {vorname} {nachname}. {mehr}' });
  expect(textsOf(await anna.get(`user/threads/${id}`))).toEqual(['Coach: Danke, Anna Beispiel. {mehr}']);
});
