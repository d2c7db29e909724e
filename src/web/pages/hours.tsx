import { Link } from 'react-router';
import { pathTo, routes } from '../../common/paths';
import { getAvailability } from '../../contracts/coaching/booking';
import { HoursForm } from '../features/coaching/hours/hours-form';
import { OwnCalendars } from '../features/coaching/hours/own-calendars';
import { SlotPreview } from '../features/coaching/hours/slot-preview';
import { MailNotice } from '../features/office/overview/mail-notice';
import { useCoach } from '../lib/coach';
import { useCall } from '../lib/queries';
import { useAcademyName } from '../lib/site';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

/** Until she has given her name, the academy's stands in for it on the booking page and in its mails. */
function NameNotice() {
  const academyName = useAcademyName();
  if (useCoach().name !== academyName) return null;
  return (
    <Notice>
      Deine Kunden lesen noch „1:1-Call mit {academyName}“.{' '}
      <Link to={pathTo.settings('ueber-dich')}>Deinen Namen eintragen</Link>
    </Notice>
  );
}

export default function Hours() {
  return (
    <Page
      title="Buchungszeiten"
      lead="Zu diesen Zeiten buchen deine Kunden ihre 1:1-Calls selbst, sobald einer fällig ist."
      back={{ to: routes.appointments, label: 'Termine' }}
    >
      <MailNotice />
      <NameNotice />
      <Loaded query={useCall(getAvailability)}>
        {(saved) => (
          <div className="grid items-start gap-4 sm:gap-5 xl:grid-cols-[3fr_2fr]">
            <HoursForm saved={saved} />
            <div className="grid min-w-0 gap-4 sm:gap-5">
              <SlotPreview saved={saved} />
              <OwnCalendars />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
