import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';

// Calendars in the manner of three providers, with invented appointments from March 2027 on.

/** In the title, place or notes of the appointments, and in nothing that the academy keeps. */
export const CONFIDENTIAL = 'Paartherapie';

const file = (...parts: string[]) => `${parts.join('\n').replace(/\n+/g, '\r\n').trim()}\r\n`;

export const event = (...lines: string[]) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\n');
export const calendarOf = (...parts: string[]) => file('BEGIN:VCALENDAR', 'VERSION:2.0', ...parts, 'END:VCALENDAR');

const BERLIN = `
BEGIN:VTIMEZONE
TZID:Europe/Berlin
X-LIC-LOCATION:Europe/Berlin
BEGIN:DAYLIGHT
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
TZNAME:CEST
DTSTART:19700329T020000
RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU
END:DAYLIGHT
BEGIN:STANDARD
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
TZNAME:CET
DTSTART:19701025T030000
RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU
END:STANDARD
END:VTIMEZONE`;

const atGoogle = (uid: string, ...lines: string[]) =>
  event(
    ...lines,
    'DTSTAMP:20270309T174200Z',
    `UID:${uid}@google.com`,
    'CREATED:20260105T091500Z',
    `DESCRIPTION:${CONFIDENTIAL}\\, zweiter Stock. Bitte die Unterlagen vom letz\n ten Mal mitbringen.`,
    `SUMMARY:${CONFIDENTIAL}`,
  );
const busy = ['STATUS:CONFIRMED', 'TRANSP:OPAQUE'];
const inBerlin = (day: string, from: string, to: string) =>
  `DTSTART;TZID=Europe/Berlin:${day}T${from}00\nDTEND;TZID=Europe/Berlin:${day}T${to}00`;

// prettier-ignore
export const google = calendarOf(
  'PRODID:-//Google Inc//Google Calendar 70.9054//EN', 'CALSCALE:GREGORIAN', 'METHOD:PUBLISH',
  'X-WR-CALNAME:maria@example.org', 'X-WR-TIMEZONE:Europe/Berlin', BERLIN,
  // A moved date can come before its series.
  atGoogle('weekly', inBerlin('20270325', '1600', '1700'), 'RECURRENCE-ID;TZID=Europe/Berlin:20270323T140000', ...busy),
  atGoogle('weekly', inBerlin('20170103', '1400', '1500'), 'RRULE:FREQ=WEEKLY;WKST=MO;UNTIL=20270413T120000Z;BYDAY=TU',
    'EXDATE;TZID=Europe/Berlin:20200107T140000', 'EXDATE;TZID=Europe/Berlin:20270316T140000', ...busy),
  atGoogle('weekly', inBerlin('20270406', '1400', '1500'), 'RECURRENCE-ID;TZID=Europe/Berlin:20270406T140000', 'STATUS:CANCELLED'),
  atGoogle('single', 'DTSTART:20270311T090000Z', 'DTEND:20270311T103000Z', ...busy),
  atGoogle('free', 'DTSTART:20270312T090000Z', 'DTEND:20270312T100000Z', 'STATUS:CONFIRMED', 'TRANSP:TRANSPARENT'),
  atGoogle('birthday', 'DTSTART;VALUE=DATE:19800315', 'DTEND;VALUE=DATE:19800316', 'RRULE:FREQ=YEARLY', 'TRANSP:TRANSPARENT'),
  atGoogle('easter', 'DTSTART;VALUE=DATE:20270327', 'DTEND;VALUE=DATE:20270329', ...busy),
  atGoogle('autumn', inBerlin('20271026', '0900', '1000'), 'RRULE:FREQ=WEEKLY;COUNT=2;BYDAY=TU', ...busy),
  atGoogle('past', 'DTSTART:20190311T090000Z', 'DTEND:20190311T103000Z', ...busy),
);

const atApple = (uid: string, ...lines: string[]) =>
  event(
    'CREATED:20270101T101010Z',
    ...lines,
    `SUMMARY:${CONFIDENTIAL}`,
    `UID:5B1E0C7A-0000-4000-8000-${uid}`,
    'URL;VALUE=URI:',
    // Its address is broken over lines that are not folded.
    `X-APPLE-STRUCTURED-LOCATION;VALUE=URI;X-ADDRESS="Weg 1\n10115 Berlin";X-TITLE=${CONFIDENTIAL}:geo:52.5,13.4`,
    'BEGIN:VALARM\nACTION:DISPLAY\nDURATION:PT5M\nREPEAT:1\nTRIGGER:-PT15M\nUID:0A1B\nEND:VALARM',
  );

// prettier-ignore
export const apple = calendarOf(
  'PRODID:-//caldav.icloud.com//CALDAVJ 2514B607//EN', 'X-WR-CALNAME:Privat', 'X-APPLE-CALENDAR-COLOR:#CC73E1',
  atApple('00000000000A', inBerlin('20270317', '1800', '1930'), 'RRULE:FREQ=WEEKLY;INTERVAL=2;UNTIL=20270428T215959Z',
    'EXDATE;TZID=Europe/Berlin:20270414T180000'),
  atApple('00000000000A', inBerlin('20270429', '0800', '0930'), 'RECURRENCE-ID;TZID=Europe/Berlin:20270428T180000'),
  // This zone has no VTIMEZONE, and changes its clocks two weeks before Berlin.
  atApple('00000000000B', 'DTSTART;TZID=America/New_York:20270312T090000', 'DTEND;TZID=America/New_York:20270312T100000',
    'RRULE:FREQ=WEEKLY;COUNT=2'),
  atApple('00000000000C', 'DTSTART:20270326T070000', 'DTEND:20270326T080000', 'RRULE:FREQ=DAILY;INTERVAL=3;COUNT=2'),
  atApple('00000000000D', 'DTSTART;VALUE=DATE:20271031', 'DTEND;VALUE=DATE:20271101'),
  atApple('00000000000E', 'DTSTART;VALUE=DATE:20270501', 'DTEND;VALUE=DATE:20270502', 'TRANSP:TRANSPARENT'),
  BERLIN,
);

const windowsZone = (name: string) => `
BEGIN:VTIMEZONE
TZID:${name}
BEGIN:STANDARD
DTSTART:16010101T030000
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=10
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T020000
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=3
END:DAYLIGHT
END:VTIMEZONE`;

const OUTLOOK_ID = '040000008200E00074C5B7101A82E008';
const WEST = 'TZID=W. Europe Standard Time';
const SHOWN = 'TZID="(UTC+01:00) Amsterdam, Berlin, Bern, Rom, Stockholm, Wien"';

/** The id that Outlook gives an appointment which came from elsewhere. */
export const wrappedByOutlook = (uid: string) =>
  `${OUTLOOK_ID}${'0'.repeat(40)}40000000${Buffer.from(`vCal-Uid\x01\0\0\0${uid}\0`).toString('hex').toUpperCase()}`;

const atOutlook = (uid: string, status: string, ...lines: string[]) =>
  event(
    `UID:${OUTLOOK_ID}00000000B0A1C2D3E4F5DB01000000000000000\n 010000000${uid}`,
    `SUMMARY;LANGUAGE=de-DE:${CONFIDENTIAL}`,
    ...lines,
    'CLASS:PUBLIC\nPRIORITY:5\nTRANSP:OPAQUE\nSTATUS:CONFIRMED',
    `X-MICROSOFT-CDO-BUSYSTATUS:${status}\nX-MICROSOFT-CDO-INTENDEDSTATUS:BUSY`,
  );
const inZone = (zone: string, day: string, from: string, to: string) =>
  `DTSTART;${zone}:${day}T${from}00\nDTEND;${zone}:${day}T${to}00`;

// prettier-ignore
export const outlook = calendarOf(
  'METHOD:PUBLISH', 'PRODID:Microsoft Exchange Server 2010', 'X-WR-CALNAME:Kalender',
  windowsZone('W. Europe Standard Time'), windowsZone('(UTC+01:00) Amsterdam\\, Berlin\\, Bern\\, Rom\\, Stockholm\\, Wien'),
  atOutlook('A1', 'BUSY', 'RRULE:FREQ=WEEKLY;UNTIL=20270412T080000Z;INTERVAL=1;BYDAY=MO;WKST=MO',
    `EXDATE;${WEST}:20270308T100000,20270315T100000`, inZone(WEST, '20270301', '1000', '1100')),
  atOutlook('A1', 'BUSY', `RECURRENCE-ID;${WEST}:20270405T100000`, inZone(WEST, '20270405', '1300', '1400')),
  atOutlook('A2', 'TENTATIVE', 'RRULE:FREQ=MONTHLY;COUNT=3;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1', inZone(SHOWN, '20270930', '1500', '1600')),
  atOutlook('A3', 'FREE', inZone(WEST, '20270310', '1000', '1100')),
  atOutlook('A4', 'OOF', 'RRULE:FREQ=WEEKLY;UNTIL=20270617T220000Z;INTERVAL=1;BYDAY=FR;WKST=MO',
    `EXDATE;${WEST}:20270611T000000`, 'DTSTART;VALUE=DATE:20270604', 'DTEND;VALUE=DATE:20270605', 'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE'),
  // This zone has no VTIMEZONE.
  atOutlook('A5', 'BUSY', inZone('TZID=Pacific Standard Time', '20270318', '0900', '1000')),
);

export const LOGIN_PAGE = `\n<!DOCTYPE html>\n<html lang="de"><head><title>Anmelden</title></head><body><form><input type="password"></form></body></html>`;

/** Ten appointments a day from 2017 to March 2027, and twenty weekly series that began then. */
export function tenYears(): string {
  const stamp = (time: number) => new Date(time).toISOString().replace(/[-:]|\.000/g, '');
  const singles = Array.from({ length: 37_200 }, (_, index) => {
    const start = Date.UTC(2017, 0, 1 + Math.floor(index / 10), 7 + (index % 10));
    return atGoogle(`single${index}`, `DTSTART:${stamp(start)}`, `DTEND:${stamp(start + 1_800_000)}`, ...busy);
  });
  const series = Array.from({ length: 20 }, (_, index) =>
    atGoogle(`series${index}`, inBerlin(`201701${10 + index}`, '2000', '2100'), 'RRULE:FREQ=WEEKLY', ...busy),
  );
  return calendarOf(BERLIN, [...singles, ...series].join('\n'));
}

/** A calendar provider on the loopback interface. It answers with `state.answer`: a file, a status or a handler. */
export async function startProvider(answer: string | number | RequestListener = calendarOf()) {
  const state = { answer, requests: 0 };
  const server = createServer((request, response) => {
    state.requests += 1;
    if (typeof state.answer === 'function') state.answer(request, response);
    else if (typeof state.answer === 'number') response.writeHead(state.answer).end();
    else response.writeHead(200, { 'content-type': 'text/calendar; charset=utf-8' }).end(state.answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as any).port}/private-4f9c2e/basic.ics`;
  return { address, state, stop: () => void server.close().closeAllConnections() };
}
