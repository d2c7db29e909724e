import { expect, test } from 'vitest';
import { startAcademy } from '../support/academy';
import { addAssistant } from '../support/assistant';
import { refusal } from '../support/client';

const ZOOM = 'https://zoom.example.org/maria';
const everybody = { programmes: [1], packages: [], groups: [] };

const lineOf = ({ startsAt, oneToOne, group }) =>
  `${startsAt.slice(5, 16)} ${oneToOne?.customer.username ?? group.series?.title ?? group.state}`;

/** On Tuesday, 9 March. Near the end of her term, Anna's calls are due. */
async function withAppointments() {
  const academy = await startAcademy();
  const { admin, addCustomer } = academy;
  const [anna, berta] = [await addCustomer('anna', { start: '2026-09-20' }), await addCustomer('berta')];
  await admin.put('availability', {
    minutes: 45,
    windows: [{ weekday: 4, from: '14:00', to: '15:00' }],
    meetingUrl: ZOOM,
  });
  await anna.post('bookings', { startsAt: '2027-03-11T13:00:00.000Z', topic: 'Meine Chefin' });
  await anna.post('group-calls/2027-03-08/topics', { text: 'Mein Nein' });
  const record = (date: string, time: string, held = false) =>
    admin.post(`customers/${berta.user.id}/one-to-one-calls`, { date, time, held });
  const list = async (path = 'appointments/2027-03-09') => (await admin.get(path)).map(lineOf);
  return { ...academy, anna, record, list };
}

test("four weeks of Berlin's days hold every kind of call in order, each with its link and topic", async () => {
  const { admin, record, list } = await withAppointments();
  await record('2027-03-08', '23:59', true);
  await record('2027-03-09', '00:00', true);
  await record('2027-04-05', '23:00');
  await record('2027-04-06', '00:00');
  const event = { title: 'Atemabend', audience: everybody, date: '2027-03-20', time: '19:00', minutes: 60 };
  await admin.post('call-series', { ...event, everyWeeks: 0 });
  await admin.post('group-calls/2027-03-15/cancel');
  await admin.post('group-calls/2027-04-05/move', { date: '2027-04-04', time: '10:00' });

  expect(await list()).toEqual([
    '03-08T23:00 berta',
    '03-11T13:00 anna',
    '03-11T19:00 regular',
    '03-18T19:00 cancelled',
    '03-20T18:00 Atemabend',
    '03-25T19:00 regular',
    '04-01T18:00 regular',
    '04-04T08:00 moved',
    '04-05T21:00 berta',
  ]);
  expect((await list('appointments/2027-04-06')).slice(0, 2)).toEqual(['04-05T22:00 berta', '04-15T18:00 regular']);
  expect(await list('appointments/2026-01-01')).toEqual([]);
  expect(await admin.send('GET', 'appointments/2027-02-30')).toEqual(refusal(404, 'not-found'));

  const [held, booked, weekly] = await admin.get('appointments/2027-03-09');
  expect([held.oneToOne.held, held.meetingUrl]).toEqual([true, undefined]);
  expect(booked).toMatchObject({
    endsAt: '2027-03-11T13:45:00.000Z',
    meetingUrl: ZOOM,
    oneToOne: { held: false, topic: 'Meine Chefin', programmeId: 1 },
  });
  expect(weekly.group.topics).toMatchObject([{ text: 'Mein Nein', from: { username: 'anna' } }]);
});

test("today's leave out a cancelled call, and end at Berlin's midnight", async () => {
  const { admin, list, setTime } = await withAppointments();
  setTime('2027-03-10T22:59:00Z');
  expect(await list('appointments')).toEqual([]);
  setTime('2027-03-10T23:00:00Z');
  expect(await list('appointments')).toEqual(['03-11T13:00 anna', '03-11T19:00 regular']);
  await admin.post('group-calls/2027-03-08/cancel');
  expect(await list('appointments')).toEqual(['03-11T13:00 anna']);
});

test('an assistant gets the same appointments without their topics, and nothing of the calendars', async () => {
  const { admin, list } = await withAppointments();
  const assistant = await addAssistant(admin);
  const hers = await assistant.get('appointments/2027-03-09');
  expect(hers.map(lineOf)).toEqual(await list());
  expect(JSON.stringify(hers)).not.toMatch(/Chefin|Mein Nein/);
  expect(await assistant.send('GET', 'own-calendars')).toEqual(refusal(403, 'forbidden'));
});
