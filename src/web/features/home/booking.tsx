import { Calendar, Phone } from 'lucide-react';
import { getHome, type Home } from '../../../contracts/dashboard';
import { counted } from '../../lib/formats';
import { useCall } from '../../lib/queries';
import { useUser } from '../../lib/session';
import { OutsideLink } from '../../ui/button';
import { InfoCard } from './info-card';

export function BookingCard({ home }: { home: Home }) {
  const { oneToOneCalls, label } = useUser().pack;
  return (
    <InfoCard
      eyebrow="Deine 1:1-Calls"
      title={counted(oneToOneCalls, 'Call nur für dich', 'Calls nur für dich')}
      actions={
        <>
          {home.bookingUrl && <OutsideLink href={home.bookingUrl}>Termin buchen</OutsideLink>}
          {home.mobileNumber && (
            <OutsideLink href={`tel:${home.mobileNumber.replace(/\(0\)|[^\d+]/g, '')}`} icon={Phone}>
              {home.mobileNumber}
            </OutsideLink>
          )}
        </>
      }
    >
      {label === 'WildHeart Basic' && <p>Dein erster Call wartet nach Modul 5, der zweite am Ende.</p>}
      {home.bookingUrl && home.bookingText && <p>{home.bookingText}</p>}
    </InfoCard>
  );
}

/** The booking link under the videos. */
export function BookingButton() {
  const bookingUrl = useCall(getHome).data?.bookingUrl;
  if (!bookingUrl) return null;
  return (
    <OutsideLink href={bookingUrl} icon={Calendar} className="sm:self-start">
      1:1-Call buchen
    </OutsideLink>
  );
}
