import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/server/platform/clock';
import { BASE_URL, startAcademy, startEmptyAcademy, startMailingAcademy, startMailServer } from '../support/academy';
import { refusal } from '../support/client';
import { addCourse } from '../support/course';
import { tokenIn } from '../support/smtp';

const BEFORE_CALL = '2027-03-11T16:30Z';
const subjects = (mails) => mails.map(({ subject }) => subject);

async function withReminders(settings) {
  const academy = await startMailingAcademy();
  await addCourse(academy.admin);
  const customer = await academy.addCustomer();
  await academy.admin.patch('settings', settings);
  async function remindAt(time: string) {
    academy.setTime(time);
    await academy.remind();
    return academy.deliver();
  }
  return { ...academy, customer, remindAt };
}

test('none goes out until the coach switches its kind on', async () => {
  const { admin, remindAt } = await withReminders({});
  expect(await remindAt('2027-04-01T16:00Z')).toEqual([]);
  await admin.patch('settings', { remindOfInactivity: true });
  expect(subjects(await remindAt('2027-04-01T16:05Z'))).toEqual(['Dein Weg wartet auf dich']);
});

const onAll = (instances, method: string) => Promise.all(instances.map((instance) => instance[method]()));

test('two instances and a restart send one mail between them', async () => {
  const first = await withReminders({ remindOfCall: true });
  const instances = [first, await startEmptyAcademy(first.env)];
  for (const instance of instances) instance.setTime(BEFORE_CALL);
  await onAll([...instances, ...instances], 'remind');
  await onAll(instances, 'runJobs');

  const restarted = await startEmptyAcademy(first.env);
  restarted.setTime('2027-03-11T17:00Z');
  await restarted.remind();
  expect(subjects(await first.deliver())).toEqual(['Unser Gruppencall beginnt um 20:00 Uhr']);
});

test('our mail is not her activity: she stays inactive, and is not reminded again until she has been back', async () => {
  const { admin, customer, remindAt } = await withReminders({ remindOfInactivity: true });
  expect(await remindAt('2027-03-22T12:00Z')).toEqual([]);
  expect(await remindAt('2027-03-23T02:00Z')).toEqual([]);
  expect(await remindAt('2027-03-23T08:00Z')).toHaveLength(1);
  expect(await remindAt('2027-04-20T12:00Z')).toEqual([]);
  expect((await admin.get('admin/today')).needs[0]).toMatchObject({
    kind: 'inactive',
    reason: 'Seit 42 Tagen nicht da, steht bei Modul 1',
  });
  await customer.get('home');
  expect(await remindAt('2027-05-04T12:00Z')).toHaveLength(1);
});

const overtaken = {
  'the call has begun': ({ setTime }) => setTime('2027-03-11T19:00Z'),
  'the call is cancelled': ({ admin }) => admin.post('group-calls/2027-03-08/cancel'),
  'the call is moved': ({ admin }) => admin.post('group-calls/2027-03-08/move', { date: '2027-03-12', time: '20:00' }),
  'she pauses': ({ admin }) => admin.post('customers/2/pause'),
  'she switches it off': ({ customer }) => customer.put('reminders', { kind: 'call', wanted: false }),
};

test.for(Object.keys(overtaken))('a reminder that waits for the mail server is dropped when %s', async (what) => {
  const academy = await withReminders({ remindOfCall: true });
  await academy.smtp.stop();
  await academy.remindAt(BEFORE_CALL);
  await academy.smtp.start();
  await overtaken[what](academy);
  academy.pass(MINUTE);
  expect(await academy.deliver()).toEqual([]);
  expect((await academy.admin.get('mails')).others).toMatchObject([{ status: 'dropped' }]);
});

test('a reminder that is still true goes out once the mail server is back', async () => {
  const { smtp, remindAt } = await withReminders({ remindOfCall: true });
  await smtp.stop();
  await remindAt(BEFORE_CALL);
  await smtp.start();
  expect(await remindAt('2027-03-11T16:35Z')).toHaveLength(1);
});

test('a real extension brings a new reminder of the end, and a few days do not', async () => {
  const { admin, remindAt } = await withReminders({ remindOfTermEnd: true });
  await admin.patch('customers/2/term', { end: '2027-03-20' });
  expect(subjects(await remindAt('2027-03-10T10:00Z'))).toEqual(['Deine Laufzeit endet am 20. März 2027']);
  await admin.patch('customers/2/term', { end: '2027-03-23' });
  expect(await remindAt('2027-03-11T10:00Z')).toEqual([]);
  await admin.patch('customers/2/term', { end: '2027-04-23' });
  expect(subjects(await remindAt('2027-04-09T10:00Z'))).toEqual(['Deine Laufzeit endet am 23. April 2027']);
});

test('one click switches off that kind for her, without a login, and a forged link does nothing', async () => {
  const { guest, customer, remindAt } = await withReminders({ remindOfCall: true, remindOfInactivity: true });
  const [mail] = await remindAt(BEFORE_CALL);
  const path = new URL(mail.unsubscribe).pathname;
  expect(mail.text).toContain(`${BASE_URL}/erinnerung-abbestellen/${tokenIn(mail.unsubscribe)}`);
  expect(await guest.send('POST', path.replace('/2-', '/1-'))).toEqual(refusal(400, 'invalid-token'));
  expect((await guest.raw('GET', path)).status).toBe(404);

  const asMailProgram = await guest.raw('POST', path, Buffer.from('List-Unsubscribe=One-Click'), {
    'content-type': 'application/x-www-form-urlencoded',
  });
  expect(asMailProgram.status).toBe(200);
  expect(await customer.get('reminders')).toEqual([
    { kind: 'call', wanted: false },
    { kind: 'inactivity', wanted: true },
  ]);
  expect(await remindAt('2027-03-18T16:30Z')).toEqual([]);
});

test('a reminder that the mail server took without confirming is not sent again', async () => {
  const smtp = await startMailServer({ hangsUp: true });
  const { admin, addCustomer, setTime, pass, remind, runJobs } = await startAcademy({ SMTP_URL: smtp.url });
  await addCustomer();
  await admin.patch('settings', { remindOfCall: true });
  setTime(BEFORE_CALL);
  for (let round = 0; round < 2; round += 1) {
    await remind();
    await runJobs();
    pass(HOUR);
  }
  expect(smtp.mails).toHaveLength(1);
  expect((await admin.get('mails')).others).toMatchObject([{ status: 'unconfirmed' }]);
});
