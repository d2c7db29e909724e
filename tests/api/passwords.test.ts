import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/server/platform/clock';
import { BASE_URL, startAcademy, startMailingAcademy } from '../support/academy';
import { objection, PASSWORD, refusal } from '../support/client';
import { linkIn, tokenIn } from '../support/smtp';

const NEW_PASSWORD = ' grüne Hügel am Morgen ';
const twice = (password = NEW_PASSWORD) => ({ newpassword: password, confirmpassword: password });
const spentLink = refusal(400, 'invalid-token');

async function withResetLink() {
  const academy = await startMailingAcademy();
  const customer = await academy.addCustomer();
  await academy.guest.send(
    'POST',
    'user/passwordforgot',
    { email: ' Kundin@EXAMPLE.org ' },
    { 'x-forwarded-host': 'elsewhere.example' },
  );
  const mails = await academy.deliver();
  return { ...academy, customer, mails, token: tokenIn(linkIn(mails[0])) };
}

test('password forgotten sends one mail, in text and HTML, to the stored address, with a link from BASE_URL', async () => {
  const { mails, token, db } = await withResetLink();
  const link = `${BASE_URL}/passwort-zurucksetzen/${token}`;
  expect(mails).toMatchObject([{ to: ['kundin@example.org'] }]);
  expect(linkIn(mails[0])).toBe(link);
  expect(mails[0].html).toContain(`href="${link}"`);

  for (const table of ['one_time_links', 'mails', 'jobs'] as const) {
    expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toContain(token);
  }
});

test('a reset sets the password, ends all logins, and works once', async () => {
  const { guest, customer, token, logIn, db } = await withResetLink();
  const answers = await Promise.all([1, 2].map(() => guest.send('POST', 'user/resetpassword', { ...twice(), token })));

  expect(answers).toContainEqual({ status: 200, body: [null, true] });
  expect(answers).toContainEqual(spentLink);
  expect(await customer.send('POST', 'user/refresh')).toEqual(refusal(401, 'not-authorized'));
  await expect(logIn('kundin')).rejects.toThrow('wrong-password');
  expect((await logIn('kundin', NEW_PASSWORD)).user.id).toBe(customer.user.id);
  for (const { password_hash } of await db.selectFrom('users').selectAll().execute()) {
    expect(password_hash).toMatch(/^\$argon2id\$/);
  }
});

test('a reset link lasts 60 minutes, and a refused password does not use it up', async () => {
  const { guest, token, pass } = await withResetLink();
  const reset = (passwords) => guest.send('POST', 'user/resetpassword', { ...passwords, token });
  pass(59 * MINUTE);
  expect(await reset({ ...twice(), confirmpassword: 'anders' })).toEqual(objection({ confirmpassword: 'mismatch' }));
  expect(await reset(twice('sunshine'))).toEqual(objection({ newpassword: 'password-too-common' }));
  expect(await guest.post('password-links/check', { token })).toEqual({ valid: true, email: 'kundin@example.org' });
  pass(MINUTE);
  expect(await guest.post('password-links/check', { token })).toEqual({ valid: false });
  expect(await reset(twice())).toEqual(spentLink);
});

test('an unknown address is named, unless the login is discreet', async () => {
  const { admin, guest, deliver } = await startMailingAcademy();
  const forgot = (email) => guest.send('POST', 'user/passwordforgot', { email });
  expect(await forgot('niemand@example.org')).toEqual(refusal(404, 'unknown-email'));
  await admin.patch('settings', { discreetLogin: true });
  expect(await forgot('niemand@example.org')).toEqual(await forgot('coach@example.org'));
  expect(await deliver()).toMatchObject([{ to: ['coach@example.org'] }]);
});

test('reset requests are throttled for an hour', async () => {
  const { guest, pass } = await startAcademy();
  const forgot = async () => (await guest.send('POST', 'user/passwordforgot', { email: 'coach@example.org' })).status;
  const statuses = [];
  for (let request = 0; request < 6; request += 1) statuses.push(await forgot());
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  pass(60 * MINUTE);
  expect(await forgot()).toBe(200);
});

test('changing the password needs the present one, and ends all other logins', async () => {
  const { admin, logIn } = await startAcademy();
  const otherDevice = await logIn('coach');
  const change = (activepassword) => admin.send('POST', 'user/newpassword', { activepassword, ...twice() });
  expect(await change('falsch geraten')).toEqual(refusal(400, 'wrong-password'));

  expect((await change(PASSWORD)).status).toBe(200);

  expect((await admin.send('POST', 'user/refresh')).status).toBe(200);
  expect((await otherDevice.send('POST', 'user/refresh')).status).toBe(401);
  expect((await logIn('coach', NEW_PASSWORD.normalize('NFD'))).user.username).toBe('coach');
});

test('a password has 8 to 128 characters of any kind and is not a common one', async () => {
  const { admin } = await startAcademy();
  const add = (password) => admin.send('POST', 'user', { email: `${password.length}@example.org`, password });
  expect(await add('kurzes7')).toEqual(objection({ password: 'password-too-short' }));
  expect(await add('ab'.repeat(64) + 'c')).toEqual(objection({ password: 'password-too-long' }));
  for (const common of ['password', '12345678', 'Passwort1', 'qwertzuiop']) {
    expect(await add(common)).toEqual(objection({ password: 'password-too-common' }));
  }
  expect((await add('moosgrün')).status).toBe(200);
  expect((await add('ab'.repeat(64))).status).toBe(200);
});

test('a blank password sends an invitation that lasts seven days; a given one is never mailed', async () => {
  const { admin, guest, deliver, pass, logIn, addCustomer } = await startMailingAcademy();
  await addCustomer('mit-passwort');
  for (const name of ['frueh', 'spaet']) await admin.post('user', { email: `${name}@example.org`, password: '' });
  const mails = await deliver();
  const accept = (mail) => guest.send('POST', 'user/resetpassword', { ...twice(), token: tokenIn(linkIn(mail)) });
  expect(mails.map(({ to }) => to)).toEqual([['frueh@example.org'], ['spaet@example.org']]);

  pass(7 * DAY - MINUTE);
  await accept(mails[0]);
  expect((await logIn('frueh', NEW_PASSWORD)).user.email).toBe('frueh@example.org');
  pass(MINUTE);
  expect(await accept(mails[1])).toEqual(spentLink);
});

test('the coach can copy an invitation link until there is a password', async () => {
  const { admin, guest } = await startAcademy();
  const { id, invited } = await admin.post('user', { email: 'kundin@example.org' });
  const { link } = await admin.post(`user/${id}/invitation-link`);
  await guest.post('user/resetpassword', { ...twice(), token: tokenIn(link) });

  expect([invited, (await admin.get(`user/getuser/${id}`)).invited]).toEqual([true, false]);
  expect(await admin.send('POST', `user/${id}/invitation-link`)).toEqual(refusal(409, 'has-password'));
});

test('correcting the address of an invited customer revokes the first link and invites her again', async () => {
  const { admin, guest, deliver } = await startMailingAcademy();
  const { id } = await admin.post('user', { email: 'vertippt@example.org' });
  const [wrong] = await deliver();
  await admin.put(`user/${id}`, { email: 'richtig@example.org' });

  expect(await deliver()).toMatchObject([{ to: ['richtig@example.org'] }]);
  expect(await guest.send('POST', 'user/resetpassword', { ...twice(), token: tokenIn(linkIn(wrong)) })).toEqual(
    spentLink,
  );
});
