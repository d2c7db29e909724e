import { Navigate } from 'react-router';
import { listPackages } from '../../contracts/catalog';
import { getCustomer } from '../../contracts/customers';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';
import { CustomerForm } from '../features/customers/customer-form';
import { Invitation } from '../features/customers/invitation';
import { listPathOf } from '../features/customers/lists';
import { fullName } from '../lib/formats';
import { useCall } from '../lib/queries';
import { useRouteId } from '../lib/route-id';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

function Editor({ id }: { id: number }) {
  // A form starts from its first data, so that must never be a copy from an earlier visit.
  const query = useCall(getCustomer, { id }, { gcTime: 0 });
  const packages = useCall(listPackages);
  const status = query.data?.status ?? 'active';
  return (
    <Page
      title="Kunden bearbeiten"
      lead={query.data ? `${fullName(query.data)} · #${id}` : `#${id}`}
      back={{ to: listPathOf(status), label: status === 'active' ? texts.activeCustomers : texts.completedCustomers }}
      narrow
    >
      <Loaded query={query}>
        {(customer) => (
          <>
            {customer.invited && <Invitation customer={customer} />}
            <Loaded query={packages}>
              {(all) => <CustomerForm customer={customer} packages={Object.values(all)} />}
            </Loaded>
          </>
        )}
      </Loaded>
    </Page>
  );
}

export default function EditCustomer() {
  const id = useRouteId();
  return id ? <Editor key={id} id={id} /> : <Navigate to={routes.activeCustomers} replace />;
}
