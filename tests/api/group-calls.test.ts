import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { startAcademy, startMailingAcademy } from '../support/academy';
import { objection, refusal } from '../support/client';

const starts = async (client, count = 3) =>
  (await client.get('group-calls')).upcoming
    .slice(0, count)
    .map(({ startsAt, state }) => `${startsAt.slice(5, 16)} ${state}`);

test('topics are taken until 24 hours before, reach the coach, and stay private among customers', async () => {
  const { admin, addCustomer, deliver, setTime } = await startMailingAcademy();
  const [anna, other] = [await addCustomer(), await addCustomer('andere')];
  setTime('2027-03-10T19:00Z');
  const topic = await anna.post('group-calls/2027-03-08/topics', { text: '<b>Nein</b> sagen' });
  const [mail] = await deliver();
  expect(mail).toMatchObject({
    to: ['coach@example.org'],
    replyTo: 'kundin@example.org',
    subject: 'Themenwunsch für Donnerstag, 11. März',
  });
  expect(mail.text).toContain('<b>Nein</b> sagen');
  expect(mail.html).not.toContain('<b>Nein');

  setTime('2027-03-10T19:00:01Z');
  expect(await anna.send('POST', 'group-calls/2027-03-08/topics', { text: 'Zu spät' })).toEqual(
    refusal(409, 'topics-closed'),
  );
  expect(await anna.get('home')).toMatchObject({ nextCall: { week: '2027-03-08' }, topicCall: { week: '2027-03-15' } });

  const topicsOf = async (client) => (await client.get('group-calls')).upcoming[0].topics;
  expect(await topicsOf(admin)).toMatchObject([{ text: '<b>Nein</b> sagen', from: { firstname: 'Anna' } }]);
  expect(await topicsOf(other)).toEqual([]);
  expect(await admin.get('admin/today')).toMatchObject({
    nextCall: { week: '2027-03-08', topics: 1, takesTopics: false },
    packages: [{ modules: 14, emptyModules: 14, videos: 0 }, { modules: 19 }, { modules: 25 }],
  });
  expect(await other.send('DELETE', `topics/${topic.id}`)).toEqual(refusal(404, 'not-found'));
  setTime('2027-03-12T12:00Z');
  expect((await admin.get('group-calls')).past).toMatchObject([{ week: '2027-03-08', topics: [{ id: topic.id }] }]);
});

test('one date is moved, cancelled and restored, and topics follow', async () => {
  const { admin, addCustomer } = await startAcademy();
  const anna = await addCustomer();
  await anna.post('group-calls/2027-03-08/topics', { text: 'Mein Thema' });
  await admin.post('group-calls/2027-03-15/move', { date: '2027-03-17', time: '18:30' });
  await admin.post('group-calls/2027-03-08/cancel');
  expect(await starts(anna)).toEqual(['03-11T19:00 cancelled', '03-17T17:30 moved', '03-25T19:00 regular']);
  expect(await anna.get('home')).toMatchObject({
    nextCall: { topicsDueAt: '2027-03-16T17:30:00.000Z' },
    cancelledCalls: [{ week: '2027-03-08' }],
  });
  expect((await admin.get('group-calls')).upcoming[1].topics).toMatchObject([{ text: 'Mein Thema' }]);

  await admin.post('group-calls/2027-03-08/restore');
  await admin.post('group-calls/2027-03-15/restore');
  expect(await starts(anna, 2)).toEqual(['03-11T19:00 regular', '03-18T19:00 regular']);
  expect((await admin.get('group-calls')).upcoming[0].topics).toMatchObject([{ text: 'Mein Thema' }]);
});

test('a move must name a coming call and a time near it', async () => {
  const { admin } = await startAcademy();
  const move = (week, date, time = '20:00') => admin.send('POST', `group-calls/${week}/move`, { date, time });
  expect(await move('2027-03-08', '2027-03-08')).toEqual(objection({ date: 'in-the-past' }));
  expect(await move('2027-03-08', '2027-03-18')).toEqual(objection({ date: 'moved-too-far' }));
  expect(await move('2027-03-08', '2027-03-12', '24:00')).toEqual(objection({ time: 'invalid-time' }));
  expect(await move('2027-03-01', '2027-03-10')).toEqual(refusal(409, 'call-over'));
  for (const week of ['2027-03-09', '2027-02-30', 'bald', '2099-01-05'])
    expect(await move(week, '2027-03-12')).toEqual(refusal(404, 'not-found'));
});

test('a new rule keeps exceptions, and gives no week two calls or none', async () => {
  const { admin, setTime } = await startAcademy();
  await admin.post('group-calls/2027-03-22/cancel');
  await admin.put('group-calls/rule', { weekday: 1, time: '19:00', minutes: 90 });
  expect(await starts(admin, 4)).toEqual([
    '03-11T19:00 regular',
    '03-15T18:00 regular',
    '03-22T18:00 cancelled',
    '03-29T17:00 regular',
  ]);
  await admin.post('group-calls/2027-03-08/cancel');
  expect((await admin.post('group-calls/2027-03-08/restore')).startsAt).toBe('2027-03-11T19:00:00.000Z');

  setTime('2027-03-16T12:00Z');
  await admin.put('group-calls/rule', { weekday: 5, time: '09:00', minutes: 60 });
  expect(await starts(admin, 2)).toEqual(['03-26T08:00 cancelled', '04-02T07:00 regular']);
});

test('her calendar feed follows changes, holds her own calls alone, and ends when renewed', async () => {
  const { admin, addCustomer, guest, pass } = await startAcademy();
  const [anna] = [await addCustomer(), await addCustomer('andere')];
  await admin.patch('settings', { academyName: 'Mut; Herz, & Co', meetingUrl: 'https://example.org/call' });
  const feed = new URL((await anna.get('calendar-link')).url).pathname;
  async function events() {
    const calendar = new ICAL.Component(ICAL.parse(await (await guest.raw('GET', feed)).text()));
    const entries = calendar.getAllSubcomponents('vevent').map((event) => {
      const { uid, startDate, summary, location } = new ICAL.Event(event);
      return [
        uid.split('@')[0],
        { start: startDate.toJSDate().toISOString(), summary, location, status: event.getFirstPropertyValue('status') },
      ];
    });
    return Object.fromEntries(entries);
  }
  expect((await events())['group-call-2027-03-29']).toEqual({
    start: '2027-04-01T18:00:00.000Z',
    summary: 'Gruppencall · Mut; Herz, & Co',
    location: 'https://example.org/call',
    status: 'CONFIRMED',
  });

  await admin.post('group-calls/2027-03-29/move', { date: '2027-03-31', time: '19:00' });
  await admin.post('group-calls/2027-04-05/cancel');
  for (const id of [2, 3])
    await admin.post(`customers/${id}/one-to-one-calls`, { date: '2027-03-20', time: '10:00', held: false });
  pass(DAY);
  const changed = await events();
  expect(changed).toMatchObject({
    'group-call-2027-03-29': { start: '2027-03-31T17:00:00.000Z' },
    'group-call-2027-04-05': { status: 'CANCELLED' },
  });
  expect(Object.keys(changed).filter((uid) => uid.startsWith('one-to-one'))).toEqual(['one-to-one-call-1']);
  expect((await admin.get('customers/2')).lastActiveAt).toBe('2027-03-09T17:42:00.000Z');

  const renewed = new URL((await anna.post('calendar-link')).url).pathname;
  expect([(await guest.raw('GET', feed)).status, (await guest.raw('GET', renewed)).status]).toEqual([404, 200]);
});
