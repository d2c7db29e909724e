import { UserCheck } from 'lucide-react';
import { listCompletedCustomers } from '../../contracts/office/customers';
import { CustomerTable } from '../features/office/customers/customer-table';
import { useCall } from '../lib/queries';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';

const noCustomers = (
  <EmptyState icon={UserCheck} title="Noch hat niemand abgeschlossen">
    Wenn jemand das Programm beendet hat, wähle bei den aktiven Kunden „Abschließen“.
  </EmptyState>
);

export default function CompletedCustomers() {
  return (
    <Page title={texts.completedCustomers}>
      <Loaded query={useCall(listCompletedCustomers)}>
        {(list) => (
          <CustomerTable label={texts.completedCustomers} status="completed" list={list} empty={noCustomers} />
        )}
      </Loaded>
    </Page>
  );
}
