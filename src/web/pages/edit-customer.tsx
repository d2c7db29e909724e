import { Navigate } from 'react-router';
import { listPackages } from '../../contracts/content/catalog';
import { getCustomer, type Customer } from '../../contracts/office/customers';
import { fullName } from '../../common/german';
import { routes } from '../../common/paths';
import { ContactForm } from '../features/office/customers/contact-form';
import { CustomerForm } from '../features/office/customers/customer-form';
import { Invitation } from '../features/office/customers/invitation';
import { listLinkOf } from '../features/office/customers/lists';
import { SecondFactorReset } from '../features/accounts/security/second-factor-reset';
import { useCall } from '../lib/queries';
import { useRouteId } from '../lib/route-id';
import { isAdministrator, useUser } from '../lib/session';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

function ForAssistant({ customer }: { customer: Customer }) {
  if (isAdministrator(customer)) return <Notice>Dieses Konto bearbeitet nur die Leitung der Academy.</Notice>;
  return (
    <>
      {customer.invited && <Invitation customer={customer} />}
      <ContactForm customer={customer} />
    </>
  );
}

function Editor({ id }: { id: number }) {
  // Never cached, because the form takes its initial values from the first data that it gets.
  const query = useCall(getCustomer, { id }, { gcTime: 0 });
  const packages = useCall(listPackages);
  const { id: ownId, assistant } = useUser();
  const status = query.data?.status ?? 'active';
  return (
    <Page
      title="Kunden bearbeiten"
      lead={query.data ? `${fullName(query.data)} · #${id}` : `#${id}`}
      back={listLinkOf(status)}
      narrow
    >
      <Loaded query={query}>
        {(customer) =>
          assistant ? (
            <ForAssistant customer={customer} />
          ) : (
            <>
              {customer.invited && <Invitation customer={customer} />}
              <Loaded query={packages}>
                {(all) => <CustomerForm customer={customer} packages={Object.values(all)} />}
              </Loaded>
              {!customer.invited && id !== ownId && <SecondFactorReset id={id} name={fullName(customer)} />}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

export default function EditCustomer() {
  const id = useRouteId();
  return id ? <Editor key={id} id={id} /> : <Navigate to={routes.activeCustomers} replace />;
}
