import ICAL from 'ical.js';
import { groupBy } from '../../../../common/group-by';
import { Refusal } from '../../../platform/errors';
import { decodeText } from '../../../platform/text-file';
import { joinSpans, type Span } from '../spans';
import { momentsOf, valuesOf } from './moments';
import { occurrencesOf, spanOfPeriod, type Reading } from './occurrences';
import { cannotRead } from './problem';
import { zonesOf } from './zones';

/** Enough for fifty daily series over ten years. */
const MOST_STEPS = 200_000;
const MOST_BUSY_TIMES = 10_000;

const NEEDED_PROPERTIES = [
  ...['UID', 'DTSTART', 'DTEND', 'DURATION', 'RRULE', 'RDATE', 'EXDATE', 'RECURRENCE-ID', 'FREEBUSY'],
  ...['STATUS', 'TRANSP', 'X-MICROSOFT-CDO-BUSYSTATUS', 'X-WR-TIMEZONE', 'TZID', 'TZOFFSETFROM', 'TZOFFSETTO'],
];

/** Titles, places and notes never reach the parser. They are most of a file, and where most of its faults are. */
const NEEDED_LINES = new RegExp(
  `^(?:(?:BEGIN|END):(?:V[A-Z]+|STANDARD|DAYLIGHT)\\b|(?:${NEEDED_PROPERTIES.join('|')})[;:].*)`,
  'gim',
);

function calendarsIn(bytes: Uint8Array): ICAL.Component[] {
  const { text } = decodeText(bytes);
  const opening = text.slice(0, 2000).trimStart();
  if (/^<.*?\b(html|head|body|script)\b/is.test(opening)) throw cannotRead('calendar-web-page');
  const lines = text.replace(/\n[ \t]/g, '').match(NEEDED_LINES) ?? [];
  if (lines[0]?.toUpperCase() !== 'BEGIN:VCALENDAR' || lines.at(-1)?.toUpperCase() !== 'END:VCALENDAR')
    throw cannotRead('calendar-unreadable');
  const parsed = ICAL.parse(lines.map((line) => line.trimEnd()).join('\r\n')) as unknown[];
  return (typeof parsed[0] === 'string' ? [parsed] : (parsed as unknown[][])).map((each) => new ICAL.Component(each));
}

const textOf = (event: ICAL.Component, name: string) => String(event.getFirstPropertyValue(name) ?? '').trim();
const says = (event: ICAL.Component, name: string, word: string) => textOf(event, name).toUpperCase() === word;

const isFree = (event: ICAL.Component): boolean =>
  says(event, 'status', 'CANCELLED') ||
  says(event, 'transp', 'TRANSPARENT') ||
  says(event, 'x-microsoft-cdo-busystatus', 'FREE');

/** The academy knows its calls better than any copy of them. Outlook may wrap their ids in one of its own, in hex. */
function isCallOfAcademy(uid: string, hostname: string): boolean {
  const ids = uid.startsWith('040000008200E0') ? Buffer.from(uid, 'hex').toString('latin1') : uid;
  return /(?:one-to-one|group)-call-[\d_-]+@([\w.:[\]-]+)/.exec(ids)?.[1] === hostname;
}

function busyTimesIn(calendar: ICAL.Component, hostname: string, reading: Reading): Span[] {
  const events = calendar.getAllSubcomponents('vevent');
  const isException = (event: ICAL.Component) => event.hasProperty('recurrence-id');
  const exceptions = groupBy(events.filter(isException), (event) => textOf(event, 'uid'));
  const ofEvents = events.flatMap((event) => {
    const uid = textOf(event, 'uid');
    if (isFree(event) || isCallOfAcademy(uid, hostname)) return [];
    const replacements = isException(event) ? [] : (exceptions.get(uid) ?? []);
    const replaced = replacements.flatMap((each) => momentsOf(each, 'recurrence-id'));
    return occurrencesOf(event, replaced, reading);
  });
  const listed = calendar
    .getAllSubcomponents('vfreebusy')
    .flatMap((list) => list.getAllProperties('freebusy'))
    .filter((times) => times.getParameter('fbtype') !== 'FREE');
  return ofEvents.concat(valuesOf(listed).map(({ value }) => spanOfPeriod(value as unknown[], 'UTC', reading.zones)));
}

/** The times within `period` at which an iCalendar file says that she is busy, without the calls of the academy at `hostname`. */
export function parseCalendar(bytes: Uint8Array, period: Span, hostname: string): Span[] {
  let steps = 0;
  function countStep(): void {
    if (++steps > MOST_STEPS) throw cannotRead('calendar-too-large');
  }
  try {
    // Joined, so that nothing tells how many appointments made them.
    const times = joinSpans(
      calendarsIn(bytes)
        .flatMap((calendar) => busyTimesIn(calendar, hostname, { period, zones: zonesOf(calendar), countStep }))
        .map(({ start, end }) => ({ start: Math.max(start, period.start), end: Math.min(end, period.end) }))
        .filter(({ start, end }) => start < end),
      { alsoTouching: true },
    );
    if (times.length > MOST_BUSY_TIMES) throw cannotRead('calendar-too-large');
    return times;
  } catch (error) {
    throw error instanceof Refusal ? error : cannotRead('calendar-unreadable');
  }
}
