import { routes } from '../../../../common/paths';
import type { Alert } from '../../../../contracts/operations/alerts';
import type { Services } from '../../../platform/services';
import { hasHours, readAvailability } from '../../coaching/booking/availability';
import { readOwnCalendars } from '../../coaching/own-calendars/states';

const NOT_TRIED =
  'Er wurde seit über einer Stunde nicht gelesen. Meist gibt sich das in wenigen Minuten, oder wenn du ihn jetzt neu lesen lässt.';

export async function calendarAlerts({ db, clock }: Services): Promise<Alert[]> {
  const calendars = await readOwnCalendars(db, clock());
  const failing = calendars.find(({ isStale }) => isStale) ?? calendars.find(({ problem }) => problem);
  if (!failing || !hasHours(await readAvailability(db))) return [];
  const { host, problem = NOT_TRIED, isStale } = failing;
  return [
    {
      kind: 'calendar',
      urgent: true,
      title: `Dein Kalender bei ${host} lässt sich nicht lesen${isStale ? ', und niemand kann buchen' : ''}`,
      advice: isStale
        ? problem
        : `${problem} Bleibt es dabei, bieten wir in spätestens einer Stunde keine Zeiten mehr an.`,
      link: { label: 'Zu deinen Buchungszeiten', path: routes.hours },
    },
  ];
}
