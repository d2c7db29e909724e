import { expect, test } from 'vitest';
import { editAccounts, updateAccount } from '../../src/server/areas/accounts/accounts';
import { issueLoginLink } from '../../src/server/areas/accounts/auth/login-links';
import { DAY, HOUR, MINUTE } from '../../src/server/platform/clock';
import { BASE_URL, startMailingAcademy } from '../support/academy';
import { createClient, objection, refusal } from '../support/client';
import { codeAt, enableCodes } from '../support/second-factors';
import { codeIn, linkIn, tokenIn } from '../support/smtp';

const email = 'kundin@example.org';
const spent = refusal(400, 'invalid-token');
const wrongCode = objection({ mailCode: 'wrong-mail-code' });

async function start() {
  const academy = await startMailingAcademy();
  const { guest, deliver } = academy;
  const request = (to = email) => guest.send('POST', 'login/link', { email: to });
  return {
    ...academy,
    customer: await academy.addCustomer(),
    request,
    async askForMail(to = email) {
      await request(to);
      const mail = (await deliver()).findLast(({ subject }) => subject.endsWith('Dein Link zum Anmelden'));
      return { mail, token: tokenIn(linkIn(mail)), mailCode: codeIn(mail) };
    },
    byLink: (token, more = {}) => guest.send('POST', 'login/link/confirm', { token, ...more }),
    byCode: (mailCode, more = {}) => guest.send('POST', 'login/link/code', { email, mailCode, ...more }),
  };
}

test('the mail holds a link and a code, which the database does not', async () => {
  const { askForMail, db } = await start();
  const { mail, token, mailCode } = await askForMail(' Kundin@EXAMPLE.org ');
  expect(mail.to).toEqual([email]);
  expect(mail.html).toContain(`href="${BASE_URL}/anmelden/${token}"`);
  expect(mail.html).toContain(`>${mailCode}<`);
  for (const table of ['one_time_links', 'mails', 'call_results'] as const) {
    const stored = JSON.stringify(await db.selectFrom(table).selectAll().execute());
    expect(stored).not.toMatch(new RegExp(`${token}|\\D${mailCode}\\D`));
  }
});

test('checking the link spends nothing, and of two taps one logs in', async () => {
  const { askForMail, byLink, byCode, guest, url, customer } = await start();
  const { token, mailCode } = await askForMail();
  expect(await guest.post('login/link/check', { token })).toEqual({ valid: true, email });

  const answers = await Promise.all([byLink(token), byLink(token)]);
  expect(answers).toContainEqual(spent);
  const [{ jwt }] = answers.find(({ status }) => status === 200).body;
  expect((await createClient(url, { authorization: `Bearer ${jwt}` }).post('user/refresh')).user.id).toBe(
    customer.user.id,
  );
  expect(await guest.post('login/link/check', { token })).toEqual({ valid: false });
  expect(await byCode(mailCode)).toEqual(spent);
  expect((await customer.send('POST', 'user/refresh')).status, 'her other device').toBe(200);
});

test('the code logs in as people type it, only with her address, and spends the link', async () => {
  const { askForMail, byLink, byCode, addCustomer } = await start();
  await addCustomer('andere');
  const { token, mailCode } = await askForMail();
  expect(await byCode(mailCode, { email: 'andere@example.org' })).toEqual(wrongCode);
  expect((await byCode(` ${mailCode.replace(/.{4}/, '$& ')} `, { email: 'KUNDIN@example.org' })).status).toBe(200);
  expect(await byLink(token)).toEqual(spent);
});

test('link and code last 15 minutes, and so does the repetition after a lost answer', async () => {
  const { askForMail, byLink, byCode, pass } = await start();
  const { token, mailCode } = await askForMail();
  const attempt = 'the first of her attempts';
  pass(14 * MINUTE);
  for (const logIn of [() => byLink(token, { attempt }), () => byCode(mailCode, { attempt })])
    expect((await logIn()).status).toBe(200);
  expect(await byLink(token, { attempt: 'the attempt of another' })).toEqual(spent);
  pass(MINUTE);
  expect(await byLink(token, { attempt })).toEqual(spent);
  expect(await byCode(mailCode, { attempt })).toEqual(wrongCode);
});

test('of two mails, the older link still works, but not its code, and one login ends both', async () => {
  const { askForMail, byLink, byCode } = await start();
  const [older, newer] = [await askForMail(), await askForMail()];
  expect(await byCode(older.mailCode)).toEqual(wrongCode);
  expect((await byLink(older.token)).status).toBe(200);
  expect(await byLink(newer.token)).toEqual(spent);
  expect(await byCode(newer.mailCode)).toEqual(wrongCode);
});

test('a login link sets no password, and a reset link logs nobody in', async () => {
  const { askForMail, byLink, guest, deliver } = await start();
  const { token } = await askForMail();
  const password = { newpassword: 'grüne Hügel am Morgen', confirmpassword: 'grüne Hügel am Morgen' };
  expect(await guest.send('POST', 'user/resetpassword', { ...password, token })).toEqual(spent);
  await guest.post('user/passwordforgot', { email });
  const resetToken = tokenIn(linkIn((await deliver()).at(-1)));
  expect(await byLink(resetToken)).toEqual(spent);
  await guest.post('user/resetpassword', { ...password, token: resetToken });
  expect(await byLink(token), 'after a new password').toEqual(spent);
});

test.each(['link', 'code'])('the %s bypasses no one-time code, and a wrong one does not spend it', async (way) => {
  const { askForMail, byLink, byCode, customer, services, pass } = await start();
  const { secret } = await enableCodes(customer, services.clock());
  pass(5 * MINUTE);
  const { token, mailCode } = await askForMail();
  const logIn = (code?: string) => (way === 'link' ? byLink(token, { code }) : byCode(mailCode, { code }));
  expect(await logIn()).toEqual(refusal(401, 'code-required'));
  expect(await logIn(codeAt(secret, services.clock() - HOUR))).toEqual(refusal(401, 'wrong-code'));
  expect((await logIn(codeAt(secret, services.clock()))).status).toBe(200);
});

test('an administrator gets no link, and one from before her promotion is void', async () => {
  const { askForMail, request, byLink, deliver, db, customer } = await start();
  const { token } = await askForMail();
  await db.updateTable('users').set({ type: 'administrator' }).where('id', '=', customer.user.id).execute();
  expect(await byLink(token)).toEqual(spent);

  expect((await request('coach@example.org')).status).toBe(200);
  const mail = (await deliver()).at(-1);
  expect(mail).toMatchObject({ to: ['coach@example.org'], text: expect.stringContaining('mit Passwort oder Passkey') });
  expect(mail.text).not.toMatch(/anmelden\/|\d{8}/);
});

test('an unknown address is named, unless the login is discreet; then nothing tells it from hers', async () => {
  const { request, byCode, admin, deliver } = await start();
  const stranger = 'niemand@example.org';
  expect(await request(stranger)).toEqual(refusal(404, 'unknown-email'));
  await admin.patch('settings', { discreetLogin: true });
  expect(await request(stranger)).toEqual(await request(email));
  expect(await deliver()).toMatchObject([{ to: [email] }]);
  for (let guess = 0; guess < 9; guess += 1)
    expect(await byCode('falsch', { email: stranger })).toEqual(await byCode('falsch'));
});

test('mails and guesses are throttled, and blocked guesses leave her the link', async () => {
  const { request, askForMail, byLink, byCode, pass } = await start();
  const statuses = [];
  for (let count = 0; count < 6; count += 1) statuses.push((await request()).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);

  pass(DAY);
  const { token, mailCode } = await askForMail();
  const guesses = await Promise.all(Array.from({ length: 12 }, () => byCode('falsch')));
  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(4);
  expect((await byCode(mailCode)).status).toBe(429);
  expect((await byLink(token)).status).toBe(200);
});

test('a mail that could not leave within an hour, or before her address changed, is dropped', async () => {
  const { request, deliver, pass, db, customer } = await start();
  await request();
  pass(61 * MINUTE);
  expect(await deliver()).toEqual([]);

  await request();
  const changed = { email: 'neu@example.org', email_key: 'neu@example.org' };
  await db.updateTable('users').set(changed).where('id', '=', customer.user.id).execute();
  expect(await deliver()).toEqual([]);
});

test('an invited customer gets in without a password, and her invitation then opens nothing', async () => {
  const { askForMail, byLink, admin, guest, deliver } = await start();
  const { id } = await admin.post('user', { email: 'neu@example.org' });
  const invitation = tokenIn(linkIn((await deliver()).at(-1)));
  const { token } = await askForMail('neu@example.org');
  expect((await byLink(token)).body[0].user.id).toBe(id);
  expect(await guest.post('password-links/check', { token: invitation })).toEqual({ valid: false });
  expect(await admin.send('POST', `user/${id}/invitation-link`)).toEqual(refusal(409, 'has-password'));
});

test('an invited customer whose call is repeated while it runs gets in both times', async () => {
  const { askForMail, byLink, admin } = await start();
  await admin.post('user', { email: 'neu@example.org' });
  const { token } = await askForMail('neu@example.org');
  const answers = await Promise.all([1, 2, 3].map(() => byLink(token, { attempt: 'one and the same attempt' })));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
});

test('a new address ends her link and code, also those that are just being made', async () => {
  const { askForMail, request, byLink, byCode, db, services, customer } = await start();
  const { token, mailCode } = await askForMail();
  await request();
  const waiting = await db.selectFrom('mails').selectAll().where('status', '=', 'queued').executeTakeFirstOrThrow();
  await Promise.all([
    issueLoginLink(services, waiting),
    editAccounts(db, (trx) => updateAccount(trx, customer.user.id, { email: 'neu@example.org' }, { now: 0 })),
  ]);
  expect(await db.selectFrom('one_time_links').selectAll().execute()).toEqual([]);
  expect([await byLink(token), await byCode(mailCode, { email: 'neu@example.org' })]).toEqual([spent, wrongCode]);
});
