import { Phone } from 'lucide-react';
import type { Home } from '../../../../contracts/office/dashboard';
import { telLink } from '../../../lib/formats';
import { BookingLink } from '../../../ui/booking-link';
import { OutsideLink } from '../../../ui/button';
import { InfoCard } from '../../../ui/info-card';
import { LocalTime } from '../../../ui/local-time';
import { nextBooked, nextCallText, remainingCallsText } from './booking';

export function BookingCard({ home }: { home: Home }) {
  const calls = home.oneToOneCalls;
  const canBook = (home.booksHere ? !nextBooked(calls) : home.bookingUrl) && calls.some(({ id }) => id === undefined);
  if (calls.length === 0 && !home.mobileNumber) return null;
  return (
    <InfoCard
      eyebrow="Deine 1:1-Calls"
      title={calls.length > 0 ? remainingCallsText(calls) : 'Dein direkter Draht'}
      actions={
        <>
          <BookingLink benefits={home} />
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
