import { expect, test } from 'vitest';
import { parseCalendar } from '../../src/server/areas/coaching/own-calendars/parse-calendar';
import { problemIn } from '../../src/server/areas/coaching/own-calendars/problem';
import { apple, calendarOf, event, google, LOGIN_PAGE, outlook, wrappedByOutlook } from '../support/calendars';

const period = { start: Date.parse('2027-03-09T00:00Z'), end: Date.parse('2028-01-01T00:00Z') };
const inUtc = (time: number) => new Date(time).toISOString().slice(5, 16).replace('T', ' ');

const read = (file: string | Buffer) =>
  parseCalendar(Buffer.from(file), period, 'academy.example.org').map(
    ({ start, end }) => `${inUtc(start)} – ${inUtc(end)}`,
  );
const readEvent = (...lines: string[]) => read(calendarOf(event('UID:a', ...lines)));

function problemOf(file: string) {
  try {
    return read(file);
  } catch (error) {
    return problemIn(error);
  }
}

const HOUR_IN_MARCH = ['DTSTART:20270310T090000Z', 'DTEND:20270310T100000Z'];

// prettier-ignore
test.each([
  ['a duration', ['DTSTART;TZID=Europe/Berlin:20270310T090000', 'DURATION:PT1H30M'], ['03-10 08:00 – 03-10 09:30']],
  ['a duration of one day, in which the clocks change', ['DTSTART;TZID=Europe/Berlin:20270327T120000', 'DURATION:P1D'], ['03-27 11:00 – 03-28 10:00']],
  ['a day without an end', ['DTSTART;VALUE=DATE:20270310'], ['03-09 23:00 – 03-10 23:00']],
  ['a day that ends as it begins, without VALUE', ['DTSTART:20270310', 'DTEND:20270310'], ['03-09 23:00 – 03-10 23:00']],
  ['a time without an end', ['DTSTART:20270310T090000Z'], []],
  ['a flight between two zones', ['DTSTART;TZID=Europe/Berlin:20270310T100000', 'DTEND;TZID=America/New_York:20270310T130000'], ['03-10 09:00 – 03-10 18:00']],
  ['a zone with a prefix', ['DTSTART;TZID=/mozilla.org/20050126_1/Europe/Lisbon:20270710T090000', 'DURATION:PT1H'], ['07-10 08:00 – 07-10 09:00']],
  ['what began long ago and still lasts', ['DTSTART;VALUE=DATE:20260101', 'DTEND;VALUE=DATE:20270311'], ['03-09 00:00 – 03-10 23:00']],
  ['a time that the spring skips', ['DTSTART;TZID=Europe/Berlin:20270328T023000', 'DURATION:PT1H'], ['03-28 01:30 – 03-28 02:30']],
  ['a night in autumn', ['DTSTART;TZID=Europe/Berlin:20271031T010000', 'DTEND;TZID=Europe/Berlin:20271031T040000'], ['10-30 23:00 – 10-31 03:00']],
  ['further dates', [...HOUR_IN_MARCH, 'RDATE:20270312T090000Z', 'RDATE;VALUE=PERIOD:20270313T090000Z/PT2H'], ['03-10 09:00 – 03-10 10:00', '03-12 09:00 – 03-12 10:00', '03-13 09:00 – 03-13 11:00']],
  ['a last day, and an exception by its day', [...HOUR_IN_MARCH, 'RRULE:FREQ=DAILY;UNTIL=20270312', 'EXDATE;VALUE=DATE:20270311'], ['03-10 09:00 – 03-10 10:00', '03-12 09:00 – 03-12 10:00']],
  ['an exception in UTC for the first date', ['DTSTART;TZID=Europe/Berlin:20270310T100000', 'DURATION:PT1H', 'RRULE:FREQ=DAILY;COUNT=2', 'EXDATE:20270310T090000Z'], ['03-11 09:00 – 03-11 10:00']],
  ['the 31st of each month', ['DTSTART:20270331T090000Z', 'DURATION:PT1H', 'RRULE:FREQ=MONTHLY;COUNT=2'], ['03-31 09:00 – 03-31 10:00', '05-31 09:00 – 05-31 10:00']],
  ['the second Monday of each June', ['DTSTART:20200608T090000Z', 'DURATION:PT1H', 'RRULE:FREQ=YEARLY;BYDAY=MO;BYMONTH=6;BYSETPOS=2'], ['06-14 09:00 – 06-14 10:00']],
  ['an unknown zone in the past', ['DTSTART;TZID=Irgendwo:20200310T090000', 'DTEND;TZID=Irgendwo:20200310T100000'], []],
])('%s', (_name, lines, expected) => expect(readEvent(...lines)).toEqual(expected));

test("whole days and times without a zone follow the calendar's own zone", () => {
  const day = event('UID:a', 'DTSTART;VALUE=DATE:20270311');
  expect(read(calendarOf('X-WR-TIMEZONE:Asia/Makassar', day))).toEqual(['03-10 16:00 – 03-11 16:00']);
  expect(read(calendarOf('X-WR-TIMEZONE:UTC', day))).toEqual(['03-10 23:00 – 03-11 23:00']);
});

test('a list of busy times is read, and times that touch become one', () => {
  const list = [
    'BEGIN:VFREEBUSY',
    'FREEBUSY:20270310T100000Z/20270310T110000Z,20270311T100000Z/PT1H',
    'FREEBUSY;FBTYPE=FREE:20270312T100000Z/PT1H',
    'END:VFREEBUSY',
  ];
  expect(read(calendarOf(event('UID:a', ...HOUR_IN_MARCH), ...list))).toEqual([
    '03-10 09:00 – 03-10 11:00',
    '03-11 10:00 – 03-11 11:00',
  ]);
});

test("the academy's own calls are left out, also as Outlook names them, but not another academy's", () => {
  const withId = (uid: string) => read(calendarOf(event(`UID:${uid}`, ...HOUR_IN_MARCH)));
  for (const uid of ['one-to-one-call-7@academy.example.org', 'group-call-2027-03-08_2@academy.example.org'])
    expect([withId(uid), withId(wrappedByOutlook(uid))]).toEqual([[], []]);
  expect(withId('one-to-one-call-7@academy.example.org.uk')).toHaveLength(1);
});

test.each(Object.entries({ google, apple, outlook }))('%s is read the same however it was saved', (_name, file) => {
  const saved = [
    `\ufeff${file}`,
    `\r\n${file}\r\n\r\n`,
    file.replaceAll('\r\n', '\n'),
    file.trimEnd(),
    Buffer.from(`\ufeff${file}`, 'utf16le'),
    Buffer.from(file.replace('X-WR-CALNAME:', 'X-WR-CALNAME:Grüße'), 'latin1'),
  ];
  expect(read(file)).not.toEqual([]);
  for (const variant of saved) expect(read(variant)).toEqual(read(file));
  expect(read(calendarOf() + file)).toEqual(read(file));
});

test.each([
  ['calendar-web-page', LOGIN_PAGE],
  ['calendar-unreadable', ''],
  ['calendar-unreadable', '{"error":"not found"}'],
  ['calendar-unreadable', google.slice(0, google.lastIndexOf('BEGIN:VEVENT'))],
  ['calendar-unreadable', calendarOf(event('UID:a', 'DTSTART:10.03.2027 09:00'))],
  ['calendar-unreadable', calendarOf(event('UID:a', ...HOUR_IN_MARCH, 'RRULE:FREQ=SOMETIMES'))],
  ['calendar-unknown-zone', calendarOf(event('UID:a', 'DTSTART;TZID=Irgendwo:20270310T090000', 'DURATION:PT1H'))],
  ['calendar-too-large', calendarOf(event('UID:a', 'DTSTART:20170310T090000Z', 'RRULE:FREQ=MINUTELY'))],
])('what cannot be read names its cause, and never passes for an empty calendar: %s (%#)', (problem, file) =>
  expect(problemOf(file)).toBe(problem),
);
