import { Calendar, Phone } from 'lucide-react';
import type { Home } from '../../../../contracts/office/dashboard';
import { formatAppointment } from '../../../../common/german';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { formatList, telLink } from '../../../lib/formats';
import { dueWhen } from '../../../lib/one-to-one';
import { OutsideLink } from '../../../ui/button';
import { InfoCard } from '../../../ui/info-card';
import { LocalTime } from '../../../ui/local-time';
import { useHome } from './use-home';

const nextBooked = (calls: OneToOneCall[]) =>
  calls.find(({ state, startsAt = '' }) => state === 'booked' && Date.parse(startsAt) > Date.now());

function nextCallText(calls: OneToOneCall[]): string {
  const booked = nextBooked(calls);
  const open = calls.filter(({ state }) => state === 'due' || state === 'later');
  const [next, ...others] = open;
  if (booked?.startsAt) return `Dein nächster Call: ${formatAppointment(booked.startsAt)} (Berliner Zeit).`;
  if (!next) return 'Alle deine Calls sind vereinbart.';
  const which = next.number === 1 ? 'erster' : 'nächster';
  if (next.state === 'due') return `Es ist Zeit für deinen ${next.number === 1 ? 'ersten' : 'nächsten'} Call.`;
  if (others.length > 0 && !next.afterModule) return 'Deine offenen Calls folgen am Ende.';
  const later = formatList([...new Set(others.map(dueWhen))]);
  const rest = others.length === 1 ? `, der ${next.number === 1 ? 'zweite' : 'letzte'} ` : ', die weiteren ';
  return `Dein ${which} Call folgt ${dueWhen(next)}${others.length > 0 ? rest + later : ''}.`;
}

const countRemaining = (calls: OneToOneCall[]) => calls.filter(({ state }) => state !== 'held').length;

const remainingCallsText = (calls: OneToOneCall[]) =>
  countRemaining(calls) > 0 ? `${countRemaining(calls)} von ${calls.length} noch offen` : 'Alle haben stattgefunden';

const hasUnbooked = (calls: OneToOneCall[]) => calls.some(({ id }) => id === undefined);

export function BookingCard({ home }: { home: Home }) {
  const calls = home.oneToOneCalls;
  const canBook = home.bookingUrl && hasUnbooked(calls);
  if (calls.length === 0 && !home.mobileNumber) return null;
  return (
    <InfoCard
      eyebrow="Deine 1:1-Calls"
      title={calls.length > 0 ? remainingCallsText(calls) : 'Dein direkter Draht'}
      actions={
        <>
          {canBook && <OutsideLink href={home.bookingUrl}>1:1-Call buchen</OutsideLink>}
          {home.mobileNumber && (
            <OutsideLink href={telLink(home.mobileNumber)} icon={Phone}>
              {home.mobileNumber}
            </OutsideLink>
          )}
        </>
      }
    >
      {calls.length > 0 && (
        <p>
          {nextCallText(calls)} <LocalTime time={nextBooked(calls)?.startsAt} />
        </p>
      )}
      {canBook && home.bookingText && <p>{home.bookingText}</p>}
      {home.mobileNumber && <p>Zu deinem Paket gehört auch der direkte Kontakt per Handy.</p>}
    </InfoCard>
  );
}

/** Shows the customer's remaining one-to-one calls and the booking link below a list of videos. */
export function BookingBlock() {
  const { bookingUrl, oneToOneCalls: calls = [] } = useHome() ?? {};
  if (countRemaining(calls) === 0) return null;
  return (
    <section
      aria-label="Deine 1:1-Calls"
      className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3 card p-4 sm:px-5"
    >
      <div className="min-w-0 flex-1 basis-56">
        <p className="font-semibold">1:1-Calls: {remainingCallsText(calls)}</p>
        <p className="text-sm text-muted">
          {nextCallText(calls)} <LocalTime time={nextBooked(calls)?.startsAt} />
        </p>
      </div>
      {bookingUrl && hasUnbooked(calls) && (
        <OutsideLink href={bookingUrl} icon={Calendar}>
          1:1-Call buchen
        </OutsideLink>
      )}
    </section>
  );
}
