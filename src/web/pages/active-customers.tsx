import { Upload, UserPlus, Users, UsersRound } from 'lucide-react';
import { exportCustomers } from '../../contracts/office/customer-files';
import { listActiveCustomers, type Customer } from '../../contracts/office/customers';
import { routes } from '../../common/paths';
import { CustomerTable } from '../features/office/customers/customer-table';
import { useCall } from '../lib/queries';
import { texts } from '../lib/texts';
import { ButtonLink } from '../ui/button';
import { DownloadButton } from '../ui/download-button';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';
import { useState } from 'react';
import { lazyPart } from '../lib/lazy';

const TermForm = lazyPart(async () => (await import('../features/membership/term-form')).TermForm);

const noCustomers = (
  <EmptyState icon={Users} title="Gerade ist niemand aktiv">
    Füge einen Kunden hinzu oder importiere deine Tabelle. Eine E-Mail-Adresse genügt.
  </EmptyState>
);

export default function ActiveCustomers() {
  const [extending, setExtending] = useState<Customer>();
  const actions = (
    <>
      <ButtonLink to={routes.groups} icon={UsersRound}>
        Gruppen
      </ButtonLink>
      <ButtonLink to={routes.importCustomers} icon={Upload}>
        Importieren
      </ButtonLink>
      <DownloadButton endpoint={exportCustomers}>Exportieren</DownloadButton>
      <ButtonLink to={routes.addCustomer} variant="filled" icon={UserPlus}>
        {texts.addCustomer}
      </ButtonLink>
    </>
  );

  return (
    <Page title={texts.activeCustomers} actions={actions}>
      <Loaded query={useCall(listActiveCustomers)}>
        {(list) => (
          <CustomerTable
            label={texts.activeCustomers}
            status="active"
            list={list}
            empty={noCustomers}
            onExtend={setExtending}
          />
        )}
      </Loaded>
      {extending && <TermForm customer={extending} onClose={() => setExtending(undefined)} />}
    </Page>
  );
}
