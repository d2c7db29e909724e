// Times on a customer's own clock.
import { formatter } from './german';
import { ACADEMY_ZONE } from './time-zone';

type Time = string | number;

export function isKnownZone(timeZone: string): boolean {
  try {
    formatter({ timeZone })(0);
    return true;
  } catch {
    return false;
  }
}

function clockIn(timeZone: string, time: Time): string {
  const day = formatter({ weekday: 'long', day: 'numeric', month: 'long', timeZone })(time);
  return `${day}, ${formatter({ timeStyle: 'short', timeZone })(time)} Uhr`;
}

/** "Berliner Zeit" wherever the clocks then agree with the academy's. Otherwise such as "Nordamerikanische Ostküstenzeit". */
export function nameOfZone(timeZone: string, time: Time): string {
  if (clockIn(timeZone, time) === clockIn(ACADEMY_ZONE, time)) return 'Berliner Zeit';
  const parts = new Intl.DateTimeFormat('de-DE', { timeZone, timeZoneName: 'longGeneric' }).formatToParts(
    new Date(time),
  );
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

/** "Mittwoch, 17. März, 10:30 Uhr (Berliner Zeit)" */
export const formatInZone = (timeZone: string, time: Time): string =>
  `${clockIn(timeZone, time)} (${nameOfZone(timeZone, time)})`;
