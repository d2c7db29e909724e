import { CalendarCheck, CalendarOff, CalendarPlus, Hourglass } from 'lucide-react';
import { useRef } from 'react';
import { routes } from '../../common/paths';
import { getBookingPage, type BookingPage } from '../../contracts/coaching/booking';
import { BookedCall } from '../features/coaching/booking/booked-call';
import { BookingForm } from '../features/coaching/booking/booking-form';
import { useHome } from '../features/learning/home/use-home';
import { bookingMessages } from '../lib/booking-messages';
import { useCoach } from '../lib/coach';
import { useDocumentTitle } from '../lib/document-title';
import { addMessages } from '../lib/messages';
import { comingCalls, dueWhen } from '../lib/one-to-one';
import { useCall } from '../lib/queries';
import { useUser } from '../lib/session';
import { ButtonLink, OutsideLink } from '../ui/button';
import { CoachPortrait } from '../ui/coach-chip';
import { EmptyState, Loaded } from '../ui/states';

addMessages(bookingMessages);

const dueCall = ({ calls }: BookingPage) => calls.find(({ state }) => state === 'due');

function eyebrowOf(page: BookingPage): string {
  const [coming] = comingCalls(page.calls);
  const call = coming ?? dueCall(page);
  if (!call) return 'Deine Begleitung';
  const included = page.calls.filter(({ extra }) => !extra).length;
  const place = call.extra ? 'Zusätzlicher Call' : included > 1 && `${call.number}. von ${included} Calls`;
  return [place, `${coming?.minutes ?? page.minutes} Min.`].filter(Boolean).join(' · ');
}

/** Says why there is nothing to book here. */
function NothingToBook({ page: { calls, state } }: { page: BookingPage }) {
  const { barrier } = useUser();
  const bookingUrl = useHome()?.bookingUrl;
  const next = calls.find(({ id }) => id === undefined);
  const home = <ButtonLink to={routes.dashboard}>Zur Startseite</ButtonLink>;
  if (calls.length === 0)
    return <EmptyState icon={CalendarOff} title="Zu deinem Paket gehören keine 1:1-Calls" action={home} />;
  if (!next) return <EmptyState icon={CalendarCheck} title="Alle deine Calls sind vereinbart" action={home} />;
  if (barrier)
    return (
      <EmptyState icon={CalendarOff} title="Du kannst gerade keinen Call buchen" action={home}>
        Den Grund siehst du auf deiner Startseite.
      </EmptyState>
    );
  if (state === 'off') {
    const elsewhere = bookingUrl ? (
      <OutsideLink href={bookingUrl}>1:1-Call buchen</OutsideLink>
    ) : (
      <ButtonLink to={routes.support}>Schreib uns</ButtonLink>
    );
    return <EmptyState icon={CalendarPlus} title="So kommst du zu deinem Termin" action={elsewhere} />;
  }
  const course = <ButtonLink to={routes.modules}>Zu deinem Kurs</ButtonLink>;
  return (
    <EmptyState icon={Hourglass} title={`Dein nächster Call folgt ${dueWhen(next)}`} action={course}>
      Sobald es so weit ist, wählst du hier deinen Termin.
    </EmptyState>
  );
}

function Calls({ page, onBooked }: { page: BookingPage; onBooked: () => void }) {
  const { pack, barrier } = useUser();
  const coming = comingCalls(page.calls);
  const due = !barrier && page.state !== 'off' && dueCall(page);
  return (
    <>
      {coming.map((call, index) => (
        <BookedCall key={call.id} call={call} state={page.state} isNext={index === 0 && !due} />
      ))}
      {due && coming.length > 0 && <h2 className="mt-2 text-xl">Auch dein {due.number}. Call ist schon offen</h2>}
      {due && <BookingForm key={pack.programmeId} page={page} programme={pack.programmeId} onBooked={onBooked} />}
      {!due && coming.length === 0 && <NothingToBook page={page} />}
    </>
  );
}

export default function Booking() {
  const query = useCall(getBookingPage, { id: useUser().pack.programmeId });
  const heading = useRef<HTMLHeadingElement>(null);
  useDocumentTitle('Dein 1:1-Call');

  // The form is gone or empty, and her call stands at the top.
  function showBooked(): void {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <div className="flex max-w-xl flex-col gap-4">
      <div className="flex items-center gap-3">
        <span className="shrink-0 *:size-13 sm:*:size-16">
          <CoachPortrait />
        </span>
        <div className="min-w-0">
          <p className="min-h-lh eyebrow">{query.data && eyebrowOf(query.data)}</p>
          <h1 ref={heading} tabIndex={-1} className="text-[1.375rem] leading-tight max-xs:text-xl sm:text-3xl">
            Dein 1:1-Call mit {useCoach().name}
          </h1>
        </div>
      </div>
      <Loaded query={query} whenOffline="Zum Buchen und Ändern brauchst du eine Verbindung.">
        {(page) => <Calls page={page} onBooked={showBooked} />}
      </Loaded>
    </div>
  );
}
