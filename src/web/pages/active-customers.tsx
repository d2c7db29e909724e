import { UserPlus, Users } from 'lucide-react';
import { listActiveCustomers } from '../../contracts/customers';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';
import { CustomerTable } from '../features/customers/customer-table';
import { useCall } from '../lib/queries';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';

const addCustomer = (
  <ButtonLink to={routes.addCustomer} variant="filled" icon={UserPlus}>
    {texts.addCustomer}
  </ButtonLink>
);

const nobody = (
  <EmptyState icon={Users} title="Gerade ist niemand aktiv">
    Füge einen Kunden hinzu. Eine E-Mail-Adresse genügt, die Einladung schicken wir.
  </EmptyState>
);

export default function ActiveCustomers() {
  return (
    <Page title={texts.activeCustomers} actions={addCustomer}>
      <Loaded query={useCall(listActiveCustomers)}>
        {(list) => <CustomerTable label={texts.activeCustomers} list={list} empty={nobody} />}
      </Loaded>
    </Page>
  );
}
