import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readBusyTimes } from '../../src/server/areas/coaching/own-calendars/busy-times';
import { downloadCalendar } from '../../src/server/areas/coaching/own-calendars/download';
import { problemIn } from '../../src/server/areas/coaching/own-calendars/problem';
import { rereadDueCalendars } from '../../src/server/areas/coaching/own-calendars/refresh';
import { MINUTE } from '../../src/server/platform/clock';
import { startAcademy } from '../support/academy';
import * as calendars from '../support/calendars';
import { objection, refusal } from '../support/client';
import { dumpDatabase } from '../support/tables';

const { calendarOf, event } = calendars;
const inUtc = (time: number) => new Date(time).toISOString().slice(5, 16).replace('T', ' ');

async function startProvider(answer?) {
  const provider = await calendars.startProvider(answer);
  onTestFinished(provider.stop);
  return provider;
}

async function withProvider(answer?) {
  const academy = await startAcademy({ ALLOW_PRIVATE_ADDRESSES: 'true' });
  const { admin, db, services } = academy;
  const { address, state, stop } = await startProvider(answer);
  return {
    ...academy,
    address,
    provider: state,
    stopProvider: stop,
    connect: (typed = address) => admin.send('POST', 'own-calendars', { address: typed }),
    busy: async () =>
      (await readBusyTimes(db, services.clock())).times.map(({ start, end }) => `${inUtc(start)} – ${inUtc(end)}`),
    async passAndLook(minutes: number) {
      academy.pass(minutes * MINUTE);
      await rereadDueCalendars(services, new AbortController().signal);
    },
  };
}

// The times are in UTC. Berlin's clocks change on 28 March and 31 October.
const EXPECTED = {
  google: [
    '03-09 13:00 – 03-09 14:00',
    '03-11 09:00 – 03-11 10:30',
    '03-25 15:00 – 03-25 16:00',
    '03-26 23:00 – 03-28 22:00',
    '03-30 12:00 – 03-30 13:00',
    '04-13 12:00 – 04-13 13:00',
    '10-26 07:00 – 10-26 08:00',
    '11-02 08:00 – 11-02 09:00',
  ],
  apple: [
    '03-12 14:00 – 03-12 15:00',
    '03-17 17:00 – 03-17 18:30',
    '03-19 13:00 – 03-19 14:00',
    '03-26 06:00 – 03-26 07:00',
    '03-29 05:00 – 03-29 06:00',
    '03-31 16:00 – 03-31 17:30',
    '04-29 06:00 – 04-29 07:30',
    '10-30 22:00 – 10-31 23:00',
  ],
  outlook: [
    '03-18 16:00 – 03-18 17:00',
    '03-22 09:00 – 03-22 10:00',
    '03-29 08:00 – 03-29 09:00',
    '04-05 11:00 – 04-05 12:00',
    '04-12 08:00 – 04-12 09:00',
    '06-03 22:00 – 06-04 22:00',
    '06-17 22:00 – 06-18 22:00',
    '09-30 13:00 – 09-30 14:00',
    '10-29 13:00 – 10-29 14:00',
    '11-30 14:00 – 11-30 15:00',
  ],
};

describe('reading', () => {
  test.each(['google', 'apple', 'outlook'] as const)('a calendar of %s leaves its busy times alone', async (name) => {
    const { admin, db, connect, busy, provider } = await withProvider(calendars[name]);
    expect((await connect()).status).toBe(200);
    expect(await busy()).toEqual(EXPECTED[name]);

    provider.answer = calendars[name].replace(/BEGIN:VTIMEZONE\r\nTZID:(Europe|W\.).*?END:VTIMEZONE\r\n/s, '');
    expect(provider.answer.length, 'once more, without the zone').toBeLessThan(calendars[name].length);
    expect(await admin.post('own-calendars/read')).toMatchObject([{ host: '127.0.0.1', isStale: false }]);
    expect((await admin.get('own-calendars'))[0].problem).toBeUndefined();
    expect(await busy()).toEqual(EXPECTED[name]);

    const { own_calendars, ...otherTables } = await dumpDatabase(db);
    expect(JSON.stringify([own_calendars, otherTables])).not.toContain(calendars.CONFIDENTIAL);
    const shown = [otherTables, await admin.get('own-calendars'), await admin.post('audit-log/search', {})];
    expect(JSON.stringify(shown)).not.toContain('private-4f9c2e');
  });

  test('ten years of appointments arrive packed, behind a redirect', async () => {
    const packed = gzipSync(calendars.tenYears());
    const { admin, connect, busy } = await withProvider((request, response) => {
      if (request.url === '/moved') response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed);
      else response.writeHead(302, { location: '/moved' }).end();
    });
    expect((await connect()).status).toBe(200);
    expect(await busy()).toContain('03-09 16:00 – 03-09 16:30');
    expect(await admin.get('own-calendars')).toMatchObject([{ busyCount: 28 }]);
  });

  test('several calendars add up, the same one counts once, and a removed one leaves nothing', async () => {
    const { admin, db, address, connect, busy } = await withProvider(calendars.google);
    const [{ id }] = (await connect()).body;
    expect((await connect(` ${address}\n`)).body[0]).toEqual({ id });
    await connect((await startProvider(calendars.apple)).address);
    expect(await busy()).toEqual([...EXPECTED.google, ...EXPECTED.apple]);
    for (const number of [3, 4, 5]) expect((await connect(`${address}?${number}`)).status).toBe(200);
    expect(await connect(`${address}?6`)).toEqual(objection({ address: 'too-many-calendars' }));

    for (const calendar of await admin.get('own-calendars')) await admin.delete(`own-calendars/${calendar.id}`);
    expect(await admin.send('DELETE', `own-calendars/${id}`)).toEqual(refusal(404, 'not-found'));
    expect((await dumpDatabase(db)).own_calendars).toEqual([]);
    expect((await admin.post('audit-log/search', {})).entries[0]).toMatchObject({
      action: 'Kalender entfernt',
      subject: '127.0.0.1',
    });
  });

  test('an address that gives no calendar is refused with the cause, and not kept', async () => {
    const { admin, address, connect, provider, stopProvider } = await withProvider();
    const swelling = gzipSync(Buffer.alloc(21 * 1024 * 1024));
    const causes = [
      [calendars.LOGIN_PAGE, 'calendar-web-page'],
      [401, 'calendar-needs-login'],
      [404, 'calendar-gone'],
      [503, 'calendar-unreachable'],
      [calendars.google.slice(0, 2000), 'calendar-unreadable'],
      [(_, response) => response.writeHead(302, { location: address }).end(), 'calendar-unreachable'],
      [(_, response) => response.write('BEGIN:VCALENDAR', () => response.destroy()), 'calendar-unreachable'],
      [(_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(swelling), 'calendar-too-large'],
    ];
    for (const [answer, cause] of causes) {
      provider.answer = answer as never;
      expect(await connect()).toEqual(objection({ address: cause }));
    }
    // webcal is read over https, which this provider does not speak.
    expect(await connect(address.replace('http:', 'webcal:'))).toEqual(objection({ address: 'calendar-insecure' }));
    for (const typed of ['maria@example.org', 'Mein Kalender', 'basic.ics'])
      expect(await connect(typed)).toEqual(objection({ address: 'not-a-calendar-address' }));
    stopProvider();
    expect(await connect()).toEqual(objection({ address: 'calendar-unreachable' }));
    expect(await admin.get('own-calendars')).toEqual([]);
  });

  test('an answer that never ends is given up', async () => {
    const { address } = await startProvider((_, response) => response.write('BEGIN:VCALENDAR'));
    expect(await downloadCalendar(address, true, 200).catch(problemIn)).toBe('calendar-unreachable');
  });

  test('unless the operator allows it, neither a private nor an unencrypted address is asked', async () => {
    const { admin } = await startAcademy();
    const { address, state } = await startProvider();
    const connect = (scheme: string) =>
      admin.send('POST', 'own-calendars', { address: address.replace('http', scheme) });
    expect(await connect('http')).toEqual(objection({ address: 'needs-https' }));
    expect(await connect('webcal')).toEqual(objection({ address: 'calendar-private-address' }));
    expect(state.requests).toBe(0);
  });
});

describe('slots', () => {
  /** Thursday, 11 March, from 14:00 to 17:00 in Berlin. */
  const [AT_TWO, AT_THREE, AT_FOUR] = [13, 14, 15].map((hour) => `2027-03-11T${hour}:00:00.000Z`);
  const dentistAt = (time: string) =>
    calendarOf(event('UID:a', `DTSTART:${time.replace(/[-:]|\.000/g, '')}`, 'DURATION:PT1H'));

  async function withHours() {
    const academy = await withProvider();
    const { admin } = academy;
    const windows = [{ weekday: 4, from: '14:00', to: '17:00' }];
    await admin.put('availability', { minutes: 60, windows, weeksAhead: 1, bufferMinutes: 0 });
    await academy.connect();
    // Near the end of her term, her calls are due.
    const customer = await academy.addCustomer('kundin', { start: '2026-09-20' });
    return {
      ...academy,
      customer,
      slots: async (path = 'slots') => (await customer.get(path)).map(({ startsAt }) => startsAt),
      alerts: async () => (await admin.get('admin/alerts')).alerts.filter(({ kind }) => kind === 'calendar'),
    };
  }

  test('her calendar is read every quarter of an hour, and before each booking', async () => {
    const { customer, provider, slots, passAndLook } = await withHours();
    provider.answer = dentistAt(AT_THREE);
    await passAndLook(14);
    expect(await slots()).toEqual([AT_TWO, AT_THREE, AT_FOUR]);
    await passAndLook(1);
    expect(await slots()).toEqual([AT_TWO, AT_FOUR]);

    provider.answer = dentistAt(AT_TWO);
    expect(await customer.send('POST', 'bookings', { startsAt: AT_TWO })).toEqual(refusal(409, 'slot-taken'));
    expect(await slots()).toEqual([AT_THREE, AT_FOUR]);
  });

  test('a failure is told at once, closes booking after an hour, and ends with its cause', async () => {
    const { admin, customer, provider, slots, alerts, passAndLook } = await withHours();
    provider.answer = dentistAt(AT_THREE);
    await passAndLook(15);
    provider.answer = calendars.LOGIN_PAGE;
    await passAndLook(15);
    expect(await slots()).toEqual([AT_TWO, AT_FOUR]);
    expect(await alerts()).toMatchObject([{ urgent: true, advice: expect.stringContaining('Anmeldeseite') }]);

    await passAndLook(46);
    expect(await slots()).toEqual([]);
    expect(await customer.send('POST', 'bookings', { startsAt: AT_TWO })).toEqual(refusal(409, 'booking-interrupted'));
    expect(await alerts()).toMatchObject([{ title: expect.stringContaining('niemand kann buchen') }]);
    const hours = await admin.get('availability');
    await admin.put('availability', { ...hours, windows: [] });
    expect(await alerts()).toEqual([]);
    await admin.put('availability', hours);

    provider.answer = calendarOf();
    await passAndLook(3);
    expect([await slots(), await alerts()]).toEqual([[AT_TWO, AT_THREE, AT_FOUR], []]);
  });

  test('a call that comes back through her calendar can be moved, and is free again once cancelled', async () => {
    const { admin, guest, customer, provider, slots, passAndLook } = await withHours();
    const { id } = await customer.post('bookings', { startsAt: AT_TWO });
    const feed = (await admin.get('calendar-link')).url.split('/api/')[1];
    provider.answer = await (await guest.raw('GET', feed)).text();
    expect(provider.answer).toMatch(
      /DTSTART:20270311T130000Z\r\nDTEND:20270311T140000Z\r\n(.*\r\n)*?SUMMARY:1:1-Call mit Anna/,
    );

    await passAndLook(15);
    const windows = [{ weekday: 4, from: '14:30', to: '15:30' }];
    const hours = await admin.get('availability');
    await admin.put('availability', { ...hours, windows });
    expect([await slots(), await slots(`bookings/${id}/slots`)]).toEqual([[], ['2027-03-11T13:30:00.000Z']]);
    await admin.put('availability', hours);
    await customer.patch(`bookings/${id}`, { startsAt: AT_THREE });
    expect(await slots()).toEqual([AT_TWO, AT_FOUR]);
    await customer.delete(`bookings/${id}`);
    await passAndLook(15);
    expect(await slots()).toEqual([AT_TWO, AT_THREE, AT_FOUR]);
  });
});
