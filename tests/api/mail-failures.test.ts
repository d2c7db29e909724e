import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/server/platform/clock';
import { startAcademy, startEmptyAcademy, startMailServer } from '../support/academy';
import { letter, mailLogin, startWithProvider } from '../support/mail-queue';
import { addressed } from '../support/shop';
import { dumpDatabase } from '../support/tables';

test('"550 no such user" is tried once and marks her page, until her address is corrected', async () => {
  const academy = await startWithProvider({ unknownRecipients: ['ana@example.org'] });
  const { admin, smtp, enter, invite, workFor, deliver } = academy;
  await enter();
  for (const name of ['ana', 'berta']) await invite(name);
  await workFor(4 * DAY, DAY);
  await enter({ senderName: 'Team' });
  expect(await deliver()).toMatchObject([{ to: ['berta@example.org'] }]);
  expect(smtp.seen.refusals).toBe(1);
  expect(await academy.trouble()).toBeUndefined();
  expect(await admin.get('customers/2')).toMatchObject({
    addressRefusal: { detail: expect.stringContaining('550 No such user') },
    mails: [{ status: 'failed', problem: 'refused' }],
  });

  await admin.put('user/2', { email: 'anna@example.org' });
  expect(await admin.get('customers/2')).not.toHaveProperty('addressRefusal');
  expect(await deliver()).toMatchObject([{ to: ['anna@example.org'] }]);
  expect((await admin.get('mails')).troubled).toEqual([]);
});

test('sending again lifts the mark, and a second refusal brings it back', async () => {
  const unknownRecipients = ['anna@example.org'];
  const { admin, enter, invite, deliver } = await startWithProvider({ unknownRecipients });
  const isMarked = async () => 'addressRefusal' in (await admin.get('customers/2'));
  await enter();
  await invite('anna');
  await deliver();
  await admin.post('mails/1/resend');
  expect(await isMarked()).toBe(false);
  await deliver();
  expect(await isMarked()).toBe(true);

  unknownRecipients.pop();
  await admin.post('mailings', { ...letter, to: 2 });
  expect([(await deliver()).length, await isMarked()]).toEqual([1, false]);
});

test('a wrong password costs one login, also after a restart, until she retries or corrects it', async () => {
  const { admin, smtp, env, enter, invite, forget, workFor, deliver, trouble, services } = await startWithProvider();
  await enter({ password: 'falsch' });
  for (let index = 0; index < 10; index += 1) await invite(`k${index}`);
  const since = services.clock();
  await workFor(HOUR, 10 * MINUTE);
  await forget('k0');
  const restarted = await startEmptyAcademy(env);
  restarted.pass(2 * HOUR);
  await restarted.runJobs();
  expect(smtp.seen.logins).toBe(1);
  expect(await trouble()).toMatchObject({ cause: 'login', since, waiting: 11 });
  expect((await admin.get('mails')).queue.pause).not.toHaveProperty('nextTryAt');

  expect((await admin.get('settings/mail')).isLoginRefused).toBe(true);

  await admin.post('mails/resume');
  await workFor(HOUR, 10 * MINUTE);
  expect(smtp.seen.logins).toBe(2);
  expect(await trouble()).toMatchObject({ since });

  await enter();
  expect(await deliver()).toHaveLength(11);
  expect([smtp.seen.logins, await trouble()]).toEqual([3, undefined]);

  expect((await enter({ password: 'falsch' })).isLoginRefused).toBe(false);
  await admin.post('settings/mail/test');
  expect((await admin.get('settings/mail')).isLoginRefused).toBe(true);
  expect((await enter()).isLoginRefused).toBe(false);
});

test("what a server says about one recipient does not outlive her erasure in the queue's trouble", async () => {
  const refusal = (address) => `554 <${address}>: Relay access denied, see /why?to=${encodeURIComponent(address)}`;
  const { admin, db, enter, invite, deliver, pass } = await startWithProvider({ refusal });
  await enter();
  for (const name of ['zoe', 'berta']) await invite(name);
  await deliver();
  await admin.delete('user/2');
  pass(HOUR);
  const told = [await admin.get('admin/alerts'), await admin.get('mails'), await dumpDatabase(db)];
  expect(JSON.stringify(told[0])).toContain('554 <…>: Relay access denied');
  expect(JSON.stringify(told)).not.toMatch(/zoe(@|%40)/);
});

test('a corrected SMTP_URL, or a test mail that arrives, starts the stopped queue', async () => {
  const login = { ...mailLogin };
  const smtp = await startMailServer({ login });
  const { admin, env, runJobs } = await startAcademy({ SMTP_URL: smtp.url.replace('richtig', 'falsch') });
  await admin.post('user', { email: 'anna@example.org' });
  await runJobs();
  login.password = 'falsch';
  await runJobs();
  expect(smtp.mails).toEqual([]);
  await admin.post('settings/mail/test');
  await runJobs();
  expect(smtp.mails.splice(0)).toHaveLength(2);

  login.password = 'richtig';
  await admin.post('user', { email: 'berta@example.org' });
  await runJobs();
  await (await startEmptyAcademy({ ...env, SMTP_URL: smtp.url })).runJobs();
  expect(smtp.mails).toMatchObject([{ to: ['berta@example.org'] }]);
});

test.for([
  '452 4.2.2 The email account that you tried to reach is over quota.',
  '451 Try again later',
  '550 Relay not permitted',
])('a mail that is put off with "%s" lets the others pass, and is given up after days', async (answer) => {
  const academy = await startWithProvider({ refusal: (to) => to === 'voll@example.org' && answer });
  const { admin, db, deliver, pass } = academy;
  await academy.enter();
  for (const name of ['voll', 'anna']) await academy.invite(name);
  await academy.workFor(2 * MINUTE, MINUTE / 3);
  await academy.invite('berta');
  expect(await deliver()).toMatchObject([{ to: ['anna@example.org'] }, { to: ['berta@example.org'] }]);
  expect((await admin.get('mails')).troubled).toMatchObject([{ status: 'queued', problem: 'deferred' }]);

  await db.updateTable('mails').set({ attempts: 79 }).execute();
  pass(HOUR);
  await deliver();
  expect((await admin.get('mails')).troubled).toMatchObject([{ status: 'failed' }]);
});

test('a refused sender holds up the queue and marks nobody', async () => {
  const academy = await startWithProvider({ refusal: () => '553 5.7.1 Sender address rejected: not owned by user' });
  await academy.enter();
  for (const name of ['a', 'b']) await academy.invite(name);
  await academy.runJobs();
  expect(await academy.trouble()).toMatchObject({ cause: 'sender', waiting: 2 });
  expect(await academy.admin.get('customers/2')).not.toHaveProperty('addressRefusal');
  expect(academy.smtp.seen.refusals).toBe(1);
});

test('a refused sender is tried again at once when she asks, and the order is as before', async () => {
  let answer = '553 5.7.1 Sender address rejected';
  const { admin, enter, forget, invite, workFor, deliver } = await startWithProvider({ refusal: () => answer });
  await enter();
  await invite('anna');
  await forget('coach');
  await workFor(10 * MINUTE, MINUTE);
  answer = '';
  await admin.post('mails/resume');
  expect(await deliver()).toMatchObject([{ to: ['coach@example.org'] }, { to: ['anna@example.org'] }]);
});

test('a server that refuses everybody in unknown words does not use up a mailing', async () => {
  const academy = await startWithProvider({ refusal: () => '550 Nein' });
  await academy.enter();
  await academy.addCustomers(13);
  await academy.admin.post('mailings', letter);
  await academy.runJobs();
  expect(await academy.trouble()).toMatchObject({ cause: 'refused', waiting: 3 });
});

test('a mail that is never confirmed is sent three times at most', async () => {
  const { admin, smtp, enter, invite, workFor } = await startWithProvider({ hangsUp: true });
  await enter();
  await invite('anna');
  await workFor(5 * HOUR, HOUR);
  expect(smtp.mails).toHaveLength(3);
  expect((await admin.get('mails')).others).toMatchObject([{ status: 'unconfirmed' }]);
});

test('a reminder is not lost when the kept connection has gone before it', async () => {
  const { admin, smtp, enter, addCustomers, setTime, remind, deliver, pass } = await startWithProvider();
  await enter({ hourlyLimit: 500 });
  await addCustomers(2);
  await admin.patch('settings', { remindOfCall: true });
  setTime('2027-03-11T16:30Z');
  await remind();
  expect(await deliver()).toHaveLength(1);
  await smtp.stop();
  pass(MINUTE);
  await deliver();
  await smtp.start();
  pass(MINUTE);
  expect(await deliver()).toMatchObject([{ to: ['k1@example.org'] }]);
});

test('after days of failure an invitation still goes, and a mailing only if she sends it again', async () => {
  const { admin, enter, invite, pass, sweep, deliver } = await startWithProvider();
  await enter({ password: 'falsch' });
  await invite('anna');
  await admin.post('mailings', letter);
  await deliver();
  pass(4 * DAY);
  await sweep();
  await enter();
  expect(addressed(await deliver())).toEqual(['anna: WildHeart Academy: Herzlich willkommen!']);
  await admin.post('mails/2/resend');
  expect(addressed(await deliver())).toEqual(['anna: Neuigkeiten']);
});

test('without a server, it is trouble only once a mail waits', async () => {
  const { invite, runJobs, trouble, services } = await startWithProvider();
  expect(await trouble()).toBeUndefined();
  await invite('anna');
  await runJobs();
  expect(await trouble()).toEqual({ cause: 'no-server', since: services.clock(), waiting: 1 });
});
