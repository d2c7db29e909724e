import { routes } from '../../common/paths';
import { getAvailability } from '../../contracts/coaching/booking';
import { HoursForm } from '../features/coaching/hours/hours-form';
import { OwnCalendars } from '../features/coaching/hours/own-calendars';
import { SlotPreview } from '../features/coaching/hours/slot-preview';
import { MailNotice } from '../features/office/overview/mail-notice';
import { useCall } from '../lib/queries';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

export default function Hours() {
  return (
    <Page
      title="Buchungszeiten"
      lead="Zu diesen Zeiten buchen deine Kunden ihre 1:1-Calls selbst, sobald einer fällig ist."
      back={{ to: routes.appointments, label: 'Termine' }}
    >
      <MailNotice />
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
