import { UserPlus, Users } from 'lucide-react';
import { listActiveCustomers } from '../../contracts/customers';
import { routes } from '../../contracts/paths';
import { CustomerTable } from '../features/customers/customer-table';
import { useCall } from '../lib/queries';
import { texts } from '../lib/texts';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';

const nobody = (
  <EmptyState icon={Users} title="Gerade ist niemand aktiv">
    Füge einen Kunden hinzu. Eine E-Mail-Adresse genügt, die Einladung schicken wir.
  </EmptyState>
);

export default function ActiveCustomers() {
  const addCustomer = (
    <ButtonLink to={routes.addCustomer} variant="filled" icon={UserPlus}>
      {texts.addCustomer}
    </ButtonLink>
  );

  return (
    <Page title={texts.activeCustomers} actions={addCustomer}>
      <Loaded query={useCall(listActiveCustomers)}>
        {(list) => <CustomerTable label={texts.activeCustomers} list={list} empty={nobody} />}
      </Loaded>
    </Page>
  );
}
