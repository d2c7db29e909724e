import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/server/platform/clock';
import { startAcademy, startEmptyAcademy } from '../support/academy';
import { addCoaching, everyDay, slotsOf } from '../support/booking';
import { objection, refusal } from '../support/client';
import { complete } from '../support/course';
import { audienceOf } from '../support/programmes';

// The clock stands at Tuesday, 9 March 2027, 18:42 in Berlin, which is an hour ahead of these times until the 28th.
const at = (dayAndTime: string) => `2027-${dayAndTime}:00.000Z`;
const book = (customer, time: string, more = {}) => customer.send('POST', 'bookings', { startsAt: at(time), ...more });
const move = (customer, id: number, time: string) => customer.send('PATCH', `bookings/${id}`, { startsAt: at(time) });
const timesOn = async (member, day: string, path?) =>
  (await slotsOf(member, path)).filter((slot) => slot.includes(`-${day}T`)).map((slot) => slot.slice(11, 16));
const statesOf = async (customer) => (await customer.get('home')).oneToOneCalls.map(({ state }) => state);

async function withHours(rules = {}, terms = {}) {
  const academy = await startAcademy();
  await academy.admin.put('availability', { minutes: 60, windows: everyDay(), ...rules });
  return { ...academy, ...(await addCoaching(academy.admin, 'Begleitung', terms)) };
}

test("length and windows alone give slots from a day's notice to six weeks ahead, and without them the link is back", async () => {
  const { admin } = await startAcademy();
  await admin.patch('settings', { bookingUrl: 'https://example.org/buchen' });
  const anna = await (await addCoaching(admin)).addDue('anna');
  async function expectOff() {
    const home = await anna.get('home');
    expect([home.bookingUrl, home.booksHere]).toEqual(['https://example.org/buchen', undefined]);
    expect(await slotsOf(anna)).toEqual([]);
    expect(await book(anna, '03-17T08:00')).toEqual(refusal(409, 'booking-interrupted'));
  }
  await expectOff();

  await admin.put('availability', { minutes: 60, windows: [{ weekday: 3, from: '09:00', to: '10:30' }] });
  expect(await slotsOf(anna)).toEqual(
    ['03-17T08:00', '03-24T08:00', '03-31T07:00', '04-07T07:00', '04-14T07:00'].map(at),
  );
  expect(await anna.get('home')).toMatchObject({ bookingUrl: '', booksHere: true });

  await admin.put('availability', { minutes: 60, windows: [], noticeHours: 2 });
  await expectOff();
  expect(await admin.put('availability', { minutes: 30, windows: [] })).toMatchObject({
    noticeHours: 2,
    weeksAhead: 6,
  });
});

test('hours that make no sense are refused at their field', async () => {
  const { admin } = await startAcademy();
  const window = { weekday: 1, from: '09:00', to: '12:00' };
  for (const [input, fields] of [
    [{ windows: [window, { ...window, to: '08:00' }] }, { 'windows.1.to': 'ends-too-early' }],
    [{ windows: [{ ...window, to: '09:45' }] }, { 'windows.0.to': 'window-too-short' }],
    [{ windows: [{ ...window, weekday: 0 }] }, { 'windows.0.weekday': 'invalid' }],
    [{ daysOff: [{ from: '2027-04-02', to: '2027-04-01' }] }, { 'daysOff.0.to': 'before-start' }],
    [{ meetingUrl: 'mein Zoom' }, { meetingUrl: 'invalid-link' }],
  ])
    expect(await admin.send('PUT', 'availability', { minutes: 60, windows: [window], ...input })).toEqual(
      objection(fields),
    );
  expect((await admin.get('availability')).windows).toEqual([]);
});

test('group calls, series, events, days off and calls recorded by hand are taken out, and come back with them', async () => {
  const { admin, addDue } = await withHours({
    windows: everyDay('18:00', '22:00'),
    daysOff: [{ from: '2027-03-13', to: '2027-03-14' }],
  });
  const anna = await addDue('anna');
  const series = { title: 'Runde', audience: audienceOf({ programmes: [1] }), time: '18:30', minutes: 60 };
  await admin.post('call-series', { ...series, date: '2027-03-16', everyWeeks: 2 });
  await admin.post('call-series', { ...series, date: '2027-03-17', everyWeeks: 0 });
  const { id } = await admin.post(`customers/${anna.user.id}/one-to-one-calls`, {
    date: '2027-03-19',
    time: '19:15',
    held: false,
  });
  const days = ['03-11', '03-13', '03-14', '03-16', '03-17', '03-19', '03-23', '04-13'];
  expect(await Promise.all(days.map(async (day) => (await timesOn(anna, day)).join(' ')))).toEqual([
    '17:00 18:00',
    '',
    '',
    '19:00 20:00',
    '19:00 20:00',
    '17:00 20:00',
    '17:00 18:00 19:00 20:00',
    '18:00 19:00',
  ]);

  await admin.post('group-calls/2027-03-08/move', { date: '2027-03-12', time: '18:00' });
  await admin.post('group-calls/2027-03-15/cancel');
  await admin.delete(`one-to-one-calls/${id}`);
  for (const day of ['03-11', '03-18', '03-19']) expect(await timesOn(anna, day), day).toHaveLength(4);
  expect(await timesOn(anna, '03-12')).toEqual(['19:00', '20:00']);
});

test('she books only a free slot, and only as many calls as are due', async () => {
  const { admin, addDue, videos } = await withHours();
  const anna = await addDue('anna', 0);
  expect(await book(anna, '03-17T08:00')).toEqual(refusal(409, 'no-call-due'));
  expect(await book(admin, '03-17T08:00')).toEqual(refusal(409, 'not-a-customer'));
  await complete(anna, videos[0]);
  for (const time of ['03-17T08:30', '03-17T11:00', '03-10T08:00', '03-01T08:00', '04-21T07:00'])
    expect(await book(anna, time), time).toEqual(refusal(409, 'slot-taken'));
  expect(await anna.send('POST', 'bookings', { startsAt: '2027-03-17 09:00' })).toEqual(
    objection({ startsAt: 'invalid-time' }),
  );

  const booked = await anna.post('bookings', { startsAt: '2027-03-17T09:00:00+01:00', topic: ' Meine Chefin ' });
  expect(booked.startsAt).toBe(at('03-17T08:00'));
  const call = { ...booked, state: 'booked', topic: 'Meine Chefin', minutes: 60, changeableUntil: at('03-16T08:00') };
  expect((await anna.get('home')).oneToOneCalls).toMatchObject([call, { state: 'later' }]);
  expect((await admin.get(`customers/${anna.user.id}`)).oneToOneCalls[0]).toMatchObject(call);
  expect(JSON.stringify(await anna.raw('GET', 'user/data/json').then((answer) => answer.json()))).toContain(
    'Meine Chefin',
  );
  expect(await book(anna, '03-18T08:00')).toEqual(refusal(409, 'no-call-due'));

  await complete(anna, videos[1]);
  expect(await book(anna, '03-17T08:00')).toEqual(refusal(409, 'slot-taken'));
  await book(anna, '03-18T08:00');
  expect(await statesOf(anna)).toEqual(['booked', 'booked']);
  await admin.delete(`user/${anna.user.id}`);
  expect(await timesOn(admin, '03-17')).toHaveLength(3);
});

test('each programme has its own quota, and a closed one lends nothing', async () => {
  const { admin, addDue, programme } = await withHours();
  const second = await addCoaching(admin, 'Vertiefung');
  const anna = await addDue('anna');
  const her = `customers/${anna.user.id}`;
  await admin.post(`${her}/enrolments`, { package: second.pack.label });
  expect(await book(anna, '03-17T08:00', { programme: second.programme.id })).toEqual(refusal(409, 'no-call-due'));
  expect(await book(anna, '03-17T08:00', { programme: 1 })).toEqual(refusal(409, 'not-enrolled'));

  await complete(anna, second.videos[0]);
  await admin.post(`${her}/pause`, { programme: programme.id });
  expect(await book(anna, '03-17T08:00', { programme: programme.id })).toEqual(refusal(403, 'no-access'));
  expect((await book(anna, '03-17T08:00')).status).toBe(200);
  expect(await book(anna, '03-18T08:00')).toEqual(refusal(409, 'no-call-due'));
  const stateIn = async ({ id }) => (await anna.get(`programmes/${id}/bookings`)).calls[0].state;
  expect([await stateIn(programme), await stateIn(second.programme)]).toEqual(['due', 'booked']);
});

test('no slot lies beyond her access, and without access she can only cancel', async () => {
  const { admin, addDue, programme } = await withHours(
    { meetingUrl: 'https://example.org/raum' },
    { accessEndsWithTerm: null },
  );
  const anna = await addDue('anna');
  const her = `customers/${anna.user.id}`;
  await admin.patch(`${her}/term`, { end: '2027-03-29' });
  expect((await slotsOf(anna)).at(-1)).toBe(at('04-20T09:00'));
  await admin.patch('settings', { accessOnlyInTerm: true });
  expect((await slotsOf(anna)).at(-1)).toBe(at('03-29T09:00'));
  expect(await book(anna, '03-30T07:00')).toEqual(refusal(409, 'slot-taken'));

  const [{ id }] = (await book(anna, '03-29T07:00')).body;
  await admin.put(`${her}/access-end`, { lastDay: '2027-03-25' });
  expect((await slotsOf(anna, `bookings/${id}/slots`)).at(-1)).toBe(at('03-25T10:00'));
  expect(await move(anna, id, '03-26T08:00')).toEqual(refusal(409, 'slot-taken'));

  await admin.post(`${her}/pause`, {});
  expect(await slotsOf(anna)).toEqual([]);
  for (const path of ['home', `programmes/${programme.id}/bookings`])
    expect(JSON.stringify(await anna.get(path))).not.toContain('example.org/raum');
  expect(await move(anna, id, '03-17T08:00')).toEqual(refusal(403, 'no-access'));
  await anna.delete(`bookings/${id}`);
  expect(await book(anna, '03-17T08:00')).toEqual(refusal(403, 'no-access'));
});

test('she moves and cancels her own call until the deadline, and the coach always can', async () => {
  const { admin, addDue, setTime } = await withHours({ dailyMaximum: 1, bufferMinutes: 30, changeHours: 48 });
  const [anna, berta] = [await addDue('anna'), await addDue('berta')];
  const [{ id }] = (await book(anna, '03-17T08:00', { topic: 'Mut' })).body;
  for (const answer of [
    await move(berta, id, '03-18T08:00'),
    await berta.send('DELETE', `bookings/${id}`),
    await berta.send('GET', `bookings/${id}/slots`),
  ])
    expect(answer).toEqual(refusal(404, 'not-found'));
  expect(await timesOn(berta, '03-17')).toEqual([]);
  expect(await timesOn(anna, '03-17', `bookings/${id}/slots`)).toEqual(['09:30']);

  setTime(Date.parse(at('03-17T08:00')) - 2 * DAY);
  expect((await move(anna, id, '03-17T09:30')).body[0]).toEqual({ id, startsAt: at('03-17T09:30') });
  setTime(Date.parse(at('03-17T09:30')) - 2 * DAY + 1);
  expect(await move(anna, id, '03-19T08:00')).toEqual(refusal(409, 'change-too-late'));
  expect(await anna.send('DELETE', `bookings/${id}`)).toEqual(refusal(409, 'change-too-late'));
  expect((await anna.get('home')).oneToOneCalls[0].topic).toBe('Mut');
  await anna.patch(`bookings/${id}`, { topic: 'Mehr Mut' });

  await admin.put(`one-to-one-calls/${id}`, { date: '2027-03-21', time: '22:00' });
  expect((await anna.get('home')).oneToOneCalls[0]).toMatchObject({ startsAt: at('03-21T21:00'), topic: 'Mehr Mut' });
  await anna.delete(`bookings/${id}`);
  expect(await statesOf(anna)).toEqual(['due', 'later']);

  const [later] = (await book(anna, '03-22T08:00')).body;
  setTime(Date.parse(later.startsAt) + HOUR);
  expect(await anna.send('DELETE', `bookings/${later.id}`)).toEqual(refusal(409, 'call-over'));
});

test('the coach cannot give away a confirmed time, and a call from elsewhere is not changed here', async () => {
  const { admin } = await startAcademy();
  const { addDue } = await addCoaching(admin);
  const [anna, berta] = [await addDue('anna'), await addDue('berta', 2)];
  const record = (time: string) =>
    admin.send('POST', `customers/${berta.user.id}/one-to-one-calls`, { date: '2027-03-17', time, held: false });
  const [elsewhere] = (await record('11:00')).body;
  await admin.put('availability', { minutes: 60, windows: everyDay() });
  expect(await berta.send('DELETE', `bookings/${elsewhere.id}`)).toEqual(refusal(409, 'change-too-late'));

  const [{ id }] = (await book(anna, '03-17T08:00')).body;
  const overlap = objection({ time: 'overlaps-call' });
  expect(await record('09:30')).toEqual(overlap);
  expect(await admin.send('PUT', `one-to-one-calls/${elsewhere.id}`, { time: '08:15' })).toEqual(overlap);
  expect(await admin.send('PUT', `one-to-one-calls/${id}`, { date: '2027-02-17' })).toEqual(
    objection({ date: 'in-the-past' }),
  );
  expect((await record('10:00')).status).toBe(200);
  expect(await timesOn(admin, '03-17')).toEqual([]);
});

test('at once on two instances, a slot, a day and a quota are each given only once', async () => {
  const { admin, addDue, env, db } = await withHours();
  const second = await startEmptyAcademy(env);
  const names = ['anna', 'berta', 'clara', 'doris', 'eva', 'frieda'];
  const people = [];
  for (const [index, name] of names.entries()) {
    const first = await addDue(name);
    people.push(index % 2 ? await second.logIn(name) : first);
  }
  const [anna, berta] = people;
  async function race(attempts: Promise<{ status: number; body }>[], winners: number, code: string) {
    const outcomes = (await Promise.all(attempts)).map(({ status, body }) => (status === 200 ? 'won' : body[0]));
    expect(outcomes.filter((each) => each !== 'won')).toEqual(Array(attempts.length - winners).fill(code));
    await db.deleteFrom('one_to_one_calls').execute();
  }

  await race(
    people.map((each) => book(each, '03-17T08:00')),
    1,
    'slot-taken',
  );
  await race([book(anna, '03-17T08:00'), book(await second.logIn('anna'), '03-18T08:00')], 1, 'no-call-due');

  const [{ id }] = (await book(anna, '03-19T08:00')).body;
  await race([move(anna, id, '03-17T08:00'), book(berta, '03-17T08:00')], 1, 'slot-taken');

  const byHand = admin.send('POST', `customers/${anna.user.id}/one-to-one-calls`, {
    date: '2027-03-17',
    time: '09:30',
    held: false,
  });
  const statuses = (await Promise.all([byHand, book(berta, '03-17T08:00')])).map(({ status }) => status);
  expect(statuses.filter((status) => status === 200)).toHaveLength(1);
  await db.deleteFrom('one_to_one_calls').execute();

  // Each of these windows has one slot, and the buffer makes the two exclude each other.
  await admin.put('availability', {
    minutes: 60,
    bufferMinutes: 15,
    windows: [...everyDay('09:00', '10:00'), ...everyDay('10:00', '11:00')],
  });
  expect(await timesOn(anna, '03-17')).toEqual(['08:00', '09:00']);
  await race([book(anna, '03-17T08:00'), book(berta, '03-17T09:00')], 1, 'slot-taken');

  await admin.put('availability', {
    minutes: 60,
    bufferMinutes: 0,
    dailyMaximum: 2,
    windows: everyDay('11:00', '17:00'),
  });
  await race(
    people.map((each, index) => book(each, `03-17T1${index}:00`)),
    2,
    'slot-taken',
  );
});
