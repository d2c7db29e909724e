import { Calendar } from 'lucide-react';
import { formatAppointment } from '../../../../common/german';
import type { OneToOneCall } from '../../../../contracts/coaching/one-to-one';
import { formatList } from '../../../lib/formats';
import { comingCalls, dueWhen } from '../../../lib/one-to-one';
import { BookingLink } from '../../../ui/booking-link';
import { LocalTime } from '../../../ui/local-time';
import { useHome } from './use-home';

export const nextBooked = (calls: OneToOneCall[]) => comingCalls(calls)[0];

export function nextCallText(calls: OneToOneCall[]): string {
  const booked = nextBooked(calls);
  const open = calls.filter(({ state }) => state === 'due' || state === 'later');
  const [next, ...others] = open;
  if (booked) return `Dein nächster Call: ${formatAppointment(booked.startsAt)} (Berliner Zeit).`;
  if (!next) return 'Alle deine Calls sind vereinbart.';
  const which = next.number === 1 ? 'erster' : 'nächster';
  if (next.state === 'due') return `Es ist Zeit für deinen ${next.number === 1 ? 'ersten' : 'nächsten'} Call.`;
  if (others.length > 0 && !next.afterModule) return 'Deine offenen Calls folgen am Ende.';
  const later = formatList([...new Set(others.map(dueWhen))]);
  const rest = others.length === 1 ? `, der ${next.number === 1 ? 'zweite' : 'letzte'} ` : ', die weiteren ';
  return `Dein ${which} Call folgt ${dueWhen(next)}${others.length > 0 ? rest + later : ''}.`;
}

const countRemaining = (calls: OneToOneCall[]) => calls.filter(({ state }) => state !== 'held').length;

export const remainingCallsText = (calls: OneToOneCall[]) =>
  countRemaining(calls) > 0 ? `${countRemaining(calls)} von ${calls.length} noch offen` : 'Alle haben stattgefunden';

/** Shows the customer's remaining one-to-one calls and the booking link below a list of videos. */
export function BookingBlock() {
  const home = useHome();
  const calls = home?.oneToOneCalls ?? [];
  if (!home || countRemaining(calls) === 0) return null;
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
      <BookingLink benefits={home} icon={Calendar} />
    </section>
  );
}
