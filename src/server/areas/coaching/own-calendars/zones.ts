import ICAL from 'ical.js';
import { DateTime, IANAZone } from 'luxon';
import { findIana } from 'windows-iana';
import { ACADEMY_ZONE } from '../../../../common/time-zone';
import { SECOND } from '../../../platform/clock';
import { memoize } from '../../../platform/memoize';
import { cannotRead } from './problem';

/** What a clock on the wall shows, counted as if that were UTC. So its days all have 24 hours. */
export type WallTime = number;

type Conversion = (wall: WallTime) => number;

/** As a time without a zone, which ical.js counts on without converting it. */
export const floating = (wall: WallTime): ICAL.Time =>
  ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));

const byName =
  (zone: string): Conversion =>
  (wall) =>
    DateTime.fromMillis(wall, { zone: 'utc' }).setZone(zone, { keepLocalTime: true }).toMillis();

function byDefinition(definition: ICAL.Component): Conversion {
  const zone = new ICAL.Timezone(definition);
  return (wall) => wall - zone.utcOffset(floating(wall)) * SECOND;
}

/** Also finds the name in `/mozilla.org/20050126_1/Europe/Berlin`. */
const ianaNameIn = (id: string): string | undefined =>
  [id, id.split('/').slice(-2).join('/')].find((name) => IANAZone.isValidZone(name));

/** The time zones of one calendar. ical.js alone knows only those that the file defines, and takes any other for none. */
export function zonesOf(calendar: ICAL.Component) {
  const named = ianaNameIn(String(calendar.getFirstPropertyValue('x-wr-timezone') ?? ''));
  /** For whole days and for times without a zone. "UTC" there only means that nobody chose one. */
  const home = named && !named.endsWith('UTC') ? named : ACADEMY_ZONE;
  const definitions = new Map(
    calendar
      .getAllSubcomponents('vtimezone')
      .filter((zone) => zone.getAllSubcomponents().length > 0)
      .map((zone) => [String(zone.getFirstPropertyValue('tzid')), zone]),
  );

  const conversionFor = memoize((id: string): Conversion => {
    const [name, definition] = [ianaNameIn(id), definitions.get(id)];
    if (name) return byName(name);
    if (definition) return byDefinition(definition);
    const [ofWindows] = findIana(id, '001');
    if (ofWindows) return byName(ofWindows);
    throw cannotRead('calendar-unknown-zone');
  });

  return {
    timeAt: (wall: WallTime, zone = home): number => conversionFor(zone)(wall),
    wallAtHome: (time: number): WallTime =>
      DateTime.fromMillis(time, { zone: home }).setZone('utc', { keepLocalTime: true }).toMillis(),
  };
}
export type Zones = ReturnType<typeof zonesOf>;
