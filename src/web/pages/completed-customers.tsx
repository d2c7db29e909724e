import { Flag, UserCheck } from 'lucide-react';
import { routes } from '../../common/paths';
import { listCompletedCustomers } from '../../contracts/office/customers';
import { getAcademyStatus } from '../../contracts/office/dashboard';
import { CustomerTable } from '../features/office/customers/customer-table';
import { useCall } from '../lib/queries';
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
  const finishes = useCall(getAcademyStatus).data?.endings && (
    <ButtonLink to={routes.feedback} icon={Flag}>
      Abschlüsse und Rückmeldungen
    </ButtonLink>
  );
  return (
    <Page title={texts.completedCustomers} actions={finishes}>
      <Loaded query={useCall(listCompletedCustomers)}>
        {(list) => (
          <CustomerTable label={texts.completedCustomers} status="completed" list={list} empty={noCustomers} />
        )}
      </Loaded>
    </Page>
  );
}
