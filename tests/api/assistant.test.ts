import { expect, test } from 'vitest';
import { startAcademy, startMailingAcademy } from '../support/academy';
import { addAssistant } from '../support/assistant';
import { objection, PASSWORD, refusal } from '../support/client';
import { connectProviders, sendDigistore } from '../support/payments';
import { addressed } from '../support/shop';
import { addTextExercise } from '../support/threads';

const FORBIDDEN = refusal(403, 'forbidden');
const sender = { firstname: 'Anna', lastname: 'Beispiel' };
const question = { ...sender, theme: 'Frage', message: 'Hilfe' };

async function withAssistant(start = startAcademy) {
  const academy: any = await start();
  return { ...academy, anna: await academy.addCustomer('anna'), sina: await addAssistant(academy.admin) };
}

test('only an administrator can be an assistant, and the log names the role', async () => {
  const { admin, anna, sina } = await withAssistant();
  expect(sina.user).toMatchObject({ type: 'administrator', assistant: true });
  expect(admin.user.assistant).toBeUndefined();
  const misplaced = objection({ assistant: 'only-for-administrators' });
  expect(await admin.send('POST', 'user', { email: 'neu@example.org', assistant: true })).toEqual(misplaced);
  expect(await admin.send('PUT', `user/${anna.user.id}`, { assistant: true })).toEqual(misplaced);

  const hers = `user/${sina.user.id}`;
  expect(await admin.put(hers, { type: 'administrator', phone: '030 1' })).toMatchObject({ assistant: true });
  expect((await admin.put(hers, { type: 'regular' })).assistant).toBeUndefined();
  expect(JSON.stringify(await admin.post('audit-log/search', {}))).toMatch(/Rolle[^}]*Assistenz[^}]*Kunde/);
});

test('the last administrator with all rights stays, however many assistants there are', async () => {
  const { admin, sina } = await withAssistant();
  const last = refusal(409, 'last-administrator');
  expect(await admin.send('PUT', 'user/1', { assistant: true })).toEqual(last);
  expect(await admin.send('PUT', 'user/1', { type: 'regular' })).toEqual(last);
  expect(await admin.send('DELETE', 'user/1')).toEqual(last);

  await admin.put(`user/${sina.user.id}`, { assistant: false });
  const atOnce = await Promise.all([
    admin.send('PUT', 'user/1', { assistant: true }),
    sina.send('PUT', `user/${sina.user.id}`, { assistant: true }),
  ]);
  expect(atOnce.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a new role holds at once on every login, and takes her feed and stored results along', async () => {
  const { admin, anna, guest, addCustomer, logIn } = await withAssistant();
  const first = await addCustomer('team', { type: 'administrator' });
  const second = await logIn('team');
  const feed = new URL((await first.get('calendar-link')).url).pathname;
  await anna.post('user/changepackage', { ...sender, package: 'WildHeart Elite' });
  const reply = () => first.send('POST', 'requests/1/replies', { text: '990 Euro' }, { 'idempotency-key': 'einmal' });
  expect((await reply()).status).toBe(200);

  await admin.put(`user/${first.user.id}`, { assistant: true });
  for (const login of [first, second]) expect(await login.send('GET', 'settings')).toEqual(FORBIDDEN);
  expect((await second.post('user/refresh')).user.assistant).toBe(true);
  expect((await guest.raw('GET', feed)).status).toBe(404);
  expect((await reply()).body[1]).toBe(false);

  await admin.put(`user/${first.user.id}`, { assistant: false });
  expect((await second.send('GET', 'settings')).status).toBe(200);
});

test('she corrects a name and a phone number, and nothing else of an account', async () => {
  const { admin, anna, sina, logIn } = await withAssistant();
  const path = `user/${anna.user.id}`;
  const before = await admin.get(`user/getuser/${anna.user.id}`);
  for (const change of [
    { email: 'sina@example.org' },
    { username: 'sina' },
    { password: 'ein ganz neues Passwort' },
    { type: 'administrator' },
    { assistant: true },
    { package: 'WildHeart Ultimate' },
    { status: 'completed' },
  ])
    expect(await sina.send('PUT', path, { phone: '1', ...change }), JSON.stringify(change)).toEqual(FORBIDDEN);
  expect(await admin.get(`user/getuser/${anna.user.id}`)).toEqual(before);

  await sina.put(path, { ...before, password: '', lastname: 'Neu', phone: '030 2' });
  expect((await logIn('anna')).user).toMatchObject({ lastname: 'Neu', phone: '030 2', package: before.package });
  expect(await sina.send('PUT', 'user/1', { phone: '1' })).toEqual(FORBIDDEN);
  expect(await sina.send('GET', 'user/getuser/1')).toEqual(FORBIDDEN);
  for (const change of [{ assistant: false }, { password: 'ein ganz neues Passwort' }])
    expect(await sina.send('PUT', `user/${sina.user.id}`, change)).toEqual(FORBIDDEN);
});

test('she invites customers, and the link reaches only their mailbox', async () => {
  const { admin, sina, deliver } = await withAssistant(startMailingAcademy);
  const email = 'neu@example.org';
  for (const extra of [
    { password: PASSWORD },
    { type: 'administrator' },
    { type: 'administrator', assistant: true },
    { start: '2027-01-01' },
  ])
    expect(await sina.send('POST', 'user', { email, ...extra }), JSON.stringify(extra)).toEqual(FORBIDDEN);

  const { id } = await sina.post('user', { email, password: '', type: 'regular', package: 'WildHeart Elite' });
  expect((await deliver()).map(({ to }) => to)).toEqual([[email]]);
  expect(await sina.post(`user/${id}/invitation`)).toMatchObject({ mail: { queued: 1 } });
  expect(await sina.send('POST', `user/${id}/invitation-link`)).toEqual(FORBIDDEN);

  const invited = await admin.post('user', { email: 'chefin@example.org', type: 'administrator' });
  for (const path of ['invitation', 'invitation-mail'])
    expect(await sina.send('POST', `user/${invited.id}/${path}`)).toEqual(FORBIDDEN);
});

test("a customer's former address stays hers, whatever the assistant types", async () => {
  const { admin, anna, sina, url } = await withAssistant();
  const moveTo = (member, email: string) => {
    const form = new FormData();
    form.append('email', email);
    return member.post('user/updateme', form);
  };
  await moveTo(anna, 'anna.neu@example.org');
  expect(await sina.send('POST', 'user', { email: 'anna@example.org' })).toEqual(objection({ email: 'taken' }));
  await moveTo(sina, 'anna@example.org');
  await moveTo(sina, 'assistenz@example.org');

  await connectProviders(admin);
  await sendDigistore(url, 'on_payment', { email: 'anna@example.org', product_id: '2' });
  expect((await anna.post('user/refresh')).user.package).toBe('WildHeart Elite');
});

test('she learns that access is closed, and not that a payment is the cause', async () => {
  const { admin, sina, url } = await withAssistant();
  await connectProviders(admin);
  await sendDigistore(url, 'on_payment');
  await sendDigistore(url, 'on_payment_missed', { pay_sequence_no: '2' });
  const barrierFor = async (member) => (await member.get('user/getactiveusers')).users.at(-1).barrier;
  expect([await barrierFor(sina), await barrierFor(admin)]).toEqual(['closed', 'payment-missed']);
});

test('of the mails to the coach she gets only support, also where the support address is hers', async () => {
  const { admin, anna, deliver } = await withAssistant(startMailingAcademy);
  const recipients = async () => addressed(await deliver()).map((line) => line.split(':')[0]);
  await anna.post('user/support', question);
  expect((await recipients()).sort()).toEqual(['assistenz', 'coach']);
  await anna.post('user/changepackage', { ...sender, package: 'WildHeart Elite' });
  await anna.post('user/requests/2/messages', { text: 'Geht das in Raten?' });
  expect(new Set(await recipients())).toEqual(new Set(['coach']));

  await admin.patch('settings', { supportEmail: 'Assistenz@example.org' });
  await anna.post('user/support', question);
  expect((await recipients()).map((name) => name.toLowerCase())).toEqual(['assistenz']);
  await anna.post('group-calls/2027-03-15/topics', { text: 'Mein Nein' });
  expect(await recipients()).toEqual(['coach']);
});

test.each([
  ['she changes her address', ({ sina }) => sina.post('user/updateme', { email: 'sina@example.org' })],
  ['she becomes a customer', ({ admin, sina }) => admin.put(`user/${sina.user.id}`, { type: 'regular' })],
  ['her account is deleted', ({ admin, sina }) => admin.delete(`user/${sina.user.id}`)],
])('a support address that was hers gets no topics after %s', async (_, leave) => {
  const academy = await withAssistant(startMailingAcademy);
  const { admin, anna, deliver } = academy;
  async function recipientsOfTopic(text: string) {
    await deliver();
    await anna.post('group-calls/2027-03-15/topics', { text });
    return (await deliver()).flatMap(({ to }) => to);
  }
  await admin.patch('settings', { supportEmail: 'assistenz@example.org' });
  await leave(academy);
  expect(await recipientsOfTopic('Mein Nein')).toEqual(['coach@example.org']);
  await admin.patch('settings', { supportEmail: 'hallo@example.org' });
  expect(await recipientsOfTopic('Mein Ja')).toEqual(['hallo@example.org']);
});

test('a waiting mail does not reach somebody who has become an assistant since', async () => {
  const { admin, anna, addCustomer, deliver } = await withAssistant(startMailingAcademy);
  const { user } = await addCustomer('team', { type: 'administrator' });
  await anna.post('group-calls/2027-03-15/topics', { text: 'Mein Nein' });
  await admin.put(`user/${user.id}`, { assistant: true });
  expect((await deliver()).map(({ to }) => to)).toEqual([['coach@example.org']]);
});

test('the notice on sharing does not name her among the readers', async () => {
  const { admin, anna } = await withAssistant();
  const { id } = await addTextExercise(admin);
  const sheet = JSON.stringify(await anna.get(`videos/${id}/answers`));
  expect(sheet).toContain('Das ist zurzeit Maria Muster.');
});
