import { Flag, UserCheck } from 'lucide-react';
import { routes } from '../../common/paths';
import { listCompletedCustomers } from '../../contracts/office/customers';
import { getAcademyStatus } from '../../contracts/office/dashboard';
import { writeToList } from '../features/coaching/mailing/write-to-people';
import { CustomerTable } from '../features/office/customers/customer-table';
import { useCall } from '../lib/queries';
import { useIsAssistant } from '../lib/session';
import { texts } from '../lib/texts';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';

const noCustomers = (
  <EmptyState icon={UserCheck} title="Noch hat niemand abgeschlossen">
    Wenn jemand das Programm beendet hat, wähle bei den aktiven Kunden „Abschließen“.
  </EmptyState>
);

export default function CompletedCustomers() {
  const isAssistant = useIsAssistant();
  const finishes = useCall(getAcademyStatus).data?.endings && !isAssistant && (
    <ButtonLink to={routes.feedback} icon={Flag} className="max-sm:w-11 max-sm:px-0!">
      <span className="max-sm:sr-only">Abschlüsse und Rückmeldungen</span>
    </ButtonLink>
  );
  return (
    // The smaller title leaves room for the link beside it.
    <div className="max-sm:[&_h1]:text-2xl">
      <Page title={texts.completedCustomers} smallAction={finishes}>
        <Loaded query={useCall(listCompletedCustomers)}>
          {(list) => (
            <CustomerTable
              label={texts.completedCustomers}
              status="completed"
              list={list}
              empty={noCustomers}
              writeTo={writeToList}
            />
          )}
        </Loaded>
      </Page>
    </div>
  );
}
