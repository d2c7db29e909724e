import { ChevronLeft, ChevronRight, Clock } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { addDays } from '../../common/days';
import { formatDay } from '../../common/german';
import { routes } from '../../common/paths';
import { DAYS_LISTED, listAppointments } from '../../contracts/coaching/appointments';
import { getAvailability } from '../../contracts/coaching/booking';
import { getSchedule } from '../../contracts/coaching/group-calls';
import { day } from '../../contracts/fields';
import { Agenda } from '../features/coaching/appointments/agenda';
import { CalendarCard } from '../features/coaching/group-calls/calendar-link';
import { GroupCallTabs } from '../features/coaching/group-calls/group-call-tabs';
import { useMailOffer } from '../features/coaching/group-calls/mail-offer';
import { HoursCard } from '../features/coaching/hours/hours-card';
import { formatDayAndMonth } from '../lib/formats';
import { useCall } from '../lib/queries';
import { useIsAssistant } from '../lib/session';
import { today } from '../lib/term';
import { Button, ButtonLink, IconButton } from '../ui/button';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

const FIRST_DAY_PARAMETER = 'ab';

/** On a narrow screen, the card that leads there lies below the whole list. */
const toHours = (
  <ButtonLink to={routes.hours} icon={Clock} className="text-compact xl:hidden">
    Buchungszeiten
  </ButtonLink>
);

export default function Appointments() {
  const isCoach = !useIsAssistant();
  const [params, setParams] = useSearchParams();
  const first = day.safeParse(params.get(FIRST_DAY_PARAMETER)).data ?? today();
  const appointments = useCall(listAppointments, { day: first });
  const availability = useCall(getAvailability);
  // The mail about a cancelled group call names the next one, which may lie beyond these weeks.
  useCall(getSchedule, undefined, { silent: true, enabled: isCoach });
  const { offerMail, composer } = useMailOffer();
  const showFrom = (from: string) =>
    setParams(from === today() ? {} : { [FIRST_DAY_PARAMETER]: from }, { replace: true });

  return (
    <Page title="Termine" smallAction={isCoach && toHours}>
      {isCoach && <GroupCallTabs />}
      <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[2fr_1fr]">
        <section aria-label="Alle Termine" className="min-w-0 card p-5 max-xs:px-4 sm:p-6">
          <div className="mb-4 flex flex-wrap items-center justify-between gap-x-4">
            <div>
              <h2 aria-live="polite" className="text-xl">
                {first === today()
                  ? 'Die nächsten vier Wochen'
                  : `${formatDayAndMonth(first)} bis ${formatDay(addDays(first, DAYS_LISTED - 1))}`}
              </h2>
              <p className="text-sm text-muted">Berliner Zeit</p>
            </div>
            <div className="flex">
              <IconButton
                icon={ChevronLeft}
                label="Frühere Termine"
                onClick={() => showFrom(addDays(first, -DAYS_LISTED))}
              />
              <Button variant="quiet" onClick={() => showFrom(today())}>
                Heute
              </Button>
              <IconButton
                icon={ChevronRight}
                label="Spätere Termine"
                onClick={() => showFrom(addDays(first, DAYS_LISTED))}
              />
            </div>
          </div>
          <Loaded query={appointments}>{(data) => <Agenda appointments={data} onChanged={offerMail} />}</Loaded>
        </section>
        {!availability.isPending && (
          <div className="grid min-w-0 gap-4 sm:gap-5">
            {availability.data && <HoursCard availability={availability.data} mayEdit={isCoach} />}
            {isCoach && <CalendarCard />}
          </div>
        )}
      </div>
      {composer}
    </Page>
  );
}
