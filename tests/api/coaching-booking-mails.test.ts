import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { startMailingAcademy } from '../support/academy';
import { addCoaching, everyDay } from '../support/booking';

const LINK = 'https://example.org/raum?pwd=1';
const WEDNESDAY = '2027-03-17T09:00:00.000Z';

async function withHours(rules = {}) {
  const academy = await startMailingAcademy();
  await academy.admin.put('availability', {
    minutes: 45,
    bufferMinutes: 15,
    windows: everyDay(),
    meetingUrl: LINK,
    ...rules,
  });
  const anna = await (await addCoaching(academy.admin)).addDue('anna');
  await academy.deliver();
  /** Each as its recipient's name and its subject. */
  const news = async () => (await academy.deliver()).map(({ to, subject }) => `${to[0].split('@')[0]}: ${subject}`);
  return { ...academy, anna, news };
}

function entriesIn(text: string) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  return calendar.getAllSubcomponents('vevent').map((event) => ({
    method: calendar.getFirstPropertyValue('method'),
    ...Object.fromEntries(event.getAllProperties().map((each) => [each.name, String(each.getFirstValue())])),
  })) as any[];
}

test("both get the link and an entry that updates in place, under the id of the feed's", async () => {
  const { admin, anna, guest, deliver } = await withHours();
  const { id } = await anna.post('bookings', {
    startsAt: WEDNESDAY,
    topic: 'Meine Chefin',
    timeZone: 'America/New_York',
  });
  const uid = `one-to-one-call-${id}@academy.example.org`;
  const [toCoach, toHer] = await deliver();
  expect(toHer.subject).toBe('Dein 1:1-Call: Mittwoch, 17. März, 05:00 Uhr (Nordamerikanische Ostküstenzeit)');
  expect(toCoach.subject).toBe('1:1-Call mit Anna Beispiel: Mittwoch, 17. März, 10:00 Uhr (Berliner Zeit)');
  expect(toHer.text).toMatch(/Bis Dienstag, 16\. März, 05:00 Uhr.*verschieben.*\n.*\/call-buchen/);
  expect(toHer.html).toContain('<a href="http://academy.example.org/call-buchen"');
  const booked = { uid, sequence: '0', dtstart: '2027-03-17T09:00:00Z', dtend: '2027-03-17T09:45:00Z', location: LINK };
  for (const mail of [toCoach, toHer]) {
    expect(mail.text).toContain(LINK);
    expect(JSON.stringify(mail)).not.toContain('Chefin');
    const [entry] = entriesIn(mail.calendar);
    expect(entry).toMatchObject({ ...booked, method: 'REQUEST', status: 'CONFIRMED' });
    expect(entry.attendee.toLowerCase()).toBe(`mailto:${mail.to[0]}`);
    expect(entry.organizer.toLowerCase()).not.toBe(entry.attendee.toLowerCase());
  }
  for (const member of [anna, admin]) {
    const feed = await guest.raw('GET', new URL((await member.get('calendar-link')).url).pathname);
    expect(entriesIn(await feed.text()).filter((entry) => entry.uid === uid)).toMatchObject([booked]);
  }

  async function expectBoth(entry: object) {
    const mails = await deliver();
    expect(mails.map(({ calendar }) => entriesIn(calendar)[0])).toMatchObject(Array(2).fill({ uid, ...entry }));
    return mails[1];
  }
  await anna.patch(`bookings/${id}`, { topic: 'Anderes', startsAt: WEDNESDAY });
  expect(await deliver()).toEqual([]);
  await anna.patch(`bookings/${id}`, { startsAt: '2027-03-29T07:00:00Z', timeZone: 'Nirgendwo/Land' });
  const moved = await expectBoth({ method: 'REQUEST', sequence: '1', dtstart: '2027-03-29T07:00:00Z' });
  expect(moved.text).toMatch(/Montag, 29\. März, 03:00 Uhr.*Bisher war er am Mittwoch, 17\. März, 05:00 Uhr/s);
  await admin.put(`one-to-one-calls/${id}`, { date: '2027-11-02', time: '16:00' });
  await expectBoth({
    method: 'REQUEST',
    sequence: '2',
    dtstart: '2027-11-02T15:00:00Z',
    dtend: '2027-11-02T15:45:00Z',
  });
  await admin.delete(`one-to-one-calls/${id}`);
  const calledOff = await expectBoth({ method: 'CANCEL', sequence: '3', status: 'CANCELLED' });
  expect(calledOff.subject).toBe('Dein 1:1-Call muss leider ausfallen');
});

test('a mail that has waited goes only if it is still true, and with the link and wording of that moment', async () => {
  const { admin, anna, news, deliver, setTime } = await withHours({ meetingUrl: '' });
  const first = await anna.post('bookings', { startsAt: WEDNESDAY });
  await anna.patch(`bookings/${first.id}`, { startsAt: '2027-03-18T09:00:00Z' });
  await anna.delete(`bookings/${first.id}`);
  expect(await news()).toEqual([
    'coach: Abgesagt: 1:1-Call mit Anna Beispiel',
    'anna: Du hast deinen 1:1-Call abgesagt',
  ]);

  const { id } = await anna.post('bookings', { startsAt: WEDNESDAY });
  await admin.patch('settings', { meetingUrl: 'https://example.org/alle' });
  await admin.put('wording/mails/bookingConfirmed', {
    subject: 'Bis bald, {vorname}!',
    text: 'wir sehen uns am {termin}.',
  });
  const [, reworded] = await deliver();
  expect(reworded.subject).toBe('Bis bald, Anna!');
  expect(reworded.text).toMatch(/wir sehen uns am Mittwoch.*example\.org\/alle/s);

  await admin.put('availability', { minutes: 45, windows: everyDay(), meetingUrl: LINK });
  const renewed = await deliver();
  expect(renewed.map(({ to, calendar }) => [to[0], entriesIn(calendar)[0]])).toMatchObject([
    ['anna@example.org', { sequence: '2', location: LINK }],
  ]);

  await admin.put(`one-to-one-calls/${id}`, { time: '11:00' });
  setTime('2027-03-17T10:00Z');
  expect(await news()).toEqual([]);
});

test('a new link of the weekly call reaches those who have booked, unless one-to-one calls have their own', async () => {
  const { admin, anna, deliver } = await withHours({ meetingUrl: '' });
  async function entriesAfter(settings: object) {
    await deliver();
    await admin.patch('settings', settings);
    return (await deliver()).map(({ to, calendar }) => [to[0], entriesIn(calendar)[0]]);
  }
  await anna.post('bookings', { startsAt: WEDNESDAY });
  const meetingUrl = 'https://example.org/alle';
  expect(await entriesAfter({ meetingUrl })).toMatchObject([
    ['anna@example.org', { sequence: '1', location: meetingUrl }],
  ]);
  expect(await entriesAfter({ meetingUrl, coachName: 'Mara' })).toEqual([]);

  await admin.put('availability', { minutes: 45, windows: everyDay(), meetingUrl: LINK });
  expect(await entriesAfter({ meetingUrl: 'https://example.org/neu' })).toEqual([]);
});

test('both are reminded once, a day before or else two hours before, and only of a call that stands', async () => {
  const { admin, anna, news, remind, setTime } = await withHours();
  const remindedAt = async (time: string) => {
    setTime(time);
    await Promise.all([remind(), remind()]);
    return (await news()).filter((line) => line.includes('Erinnerung')).map((line) => line.split(':')[0]);
  };
  const { id } = await anna.post('bookings', { startsAt: WEDNESDAY });
  expect(await remindedAt('2027-03-16T08:59Z')).toEqual([]);
  expect(await remindedAt('2027-03-16T09:00Z')).toEqual(['anna', 'coach']);
  expect(await remindedAt('2027-03-16T09:05Z')).toEqual([]);

  await admin.put(`one-to-one-calls/${id}`, { time: '12:00' });
  expect(await remindedAt('2027-03-17T08:59Z')).toEqual([]);
  setTime('2027-03-17T09:00Z');
  await remind();
  await admin.put(`one-to-one-calls/${id}`, { date: '2027-03-19' });
  expect(await remindedAt('2027-03-17T09:00Z')).toEqual([]);

  await admin.post(`customers/${anna.user.id}/pause`, {});
  expect(await remindedAt('2027-03-18T11:00Z')).toEqual(['coach']);
  await admin.delete(`customers/${anna.user.id}/pause`, {});
  expect(await remindedAt('2027-03-19T10:00Z')).toEqual(['anna']);
});

test('a call that the coach records is confirmed only with hours set, and only if it is still to come', async () => {
  const { admin, anna, news, remind, setTime } = await withHours({ windows: [] });
  const record = (date: string, held = false) =>
    admin.post(`customers/${anna.user.id}/one-to-one-calls`, { date, time: '10:00', held });
  const { id } = await record('2027-03-11');
  await admin.put(`one-to-one-calls/${id}`, { time: '11:00' });
  setTime('2027-03-10T12:00Z');
  await remind();
  expect((await anna.get('home')).oneToOneCalls[0]).not.toHaveProperty('meetingUrl');
  await admin.delete(`one-to-one-calls/${id}`);
  expect(await news()).toEqual([]);

  await admin.put('availability', { minutes: 45, windows: everyDay() });
  await record('2027-03-01', true);
  await record('2027-03-02');
  await record('2027-03-20');
  await record('2027-03-20');
  expect((await news()).map((line) => line.split(':')[0])).toEqual(['coach', 'anna']);
});
