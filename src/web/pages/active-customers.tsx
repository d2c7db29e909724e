import { Download, Upload, UserPlus, Users, UsersRound } from 'lucide-react';
import { exportCustomers } from '../../contracts/office/customer-files';
import { listActiveCustomers, type Customer } from '../../contracts/office/customers';
import { routes } from '../../common/paths';
import { writeToList } from '../features/coaching/mailing/write-to-people';
import { CustomerTable } from '../features/office/customers/customer-table';
import { useAction } from '../lib/actions';
import { fetchFile } from '../lib/api';
import { useCall } from '../lib/queries';
import { saveFile } from '../lib/save-file';
import { useIsAssistant } from '../lib/session';
import { texts } from '../lib/texts';
import { Button, ButtonLink } from '../ui/button';
import { Menu } from '../ui/menu';
import { Page } from '../ui/page';
import { EmptyState, Loaded } from '../ui/states';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { lazyPart } from '../lib/lazy';

const TermForm = lazyPart(async () => (await import('../features/membership/term-form')).TermForm);

const noCustomers = (
  <EmptyState icon={Users} title="Gerade ist niemand aktiv">
    Füge einen Kunden hinzu oder importiere deine Tabelle. Eine E-Mail-Adresse genügt.
  </EmptyState>
);

/** On a phone they stay beside the title, with the rare ones in a menu. */
function Actions() {
  const isCoach = !useIsAssistant();
  const navigate = useNavigate();
  const download = useAction(async () => saveFile(await fetchFile(exportCustomers)));
  const add = (
    <ButtonLink to={routes.addCustomer} variant="filled" icon={UserPlus} className="max-sm:w-11 max-sm:px-0!">
      <span className="max-sm:sr-only">{texts.addCustomer}</span>
    </ButtonLink>
  );
  if (!isCoach) return add;
  const rare = [
    { label: 'Gruppen', icon: UsersRound, to: routes.groups },
    { label: 'Importieren', icon: Upload, to: routes.importCustomers },
  ];
  return (
    <div className="flex flex-wrap gap-2 sm:gap-2.5 sm:max-xl:mt-3 sm:max-xl:w-full">
      {rare.map(({ label, ...link }) => (
        <ButtonLink key={label} className="max-sm:hidden" {...link}>
          {label}
        </ButtonLink>
      ))}
      <Button icon={Download} pending={download.pending} className="max-sm:hidden" onClick={download.run}>
        Exportieren
      </Button>
      {add}
      <div className="sm:hidden">
        <Menu
          items={[
            ...rare.map(({ to, ...item }) => ({ ...item, onSelect: () => void navigate(to) })),
            { label: 'Exportieren', icon: Download, onSelect: download.run },
          ]}
        />
      </div>
    </div>
  );
}

export default function ActiveCustomers() {
  const [extending, setExtending] = useState<Customer>();
  return (
    <Page title={texts.activeCustomers} smallAction={<Actions />}>
      <Loaded query={useCall(listActiveCustomers)}>
        {(list) => (
          <CustomerTable
            label={texts.activeCustomers}
            status="active"
            list={list}
            empty={noCustomers}
            writeTo={writeToList}
            onExtend={setExtending}
          />
        )}
      </Loaded>
      {extending && <TermForm customer={extending} onClose={() => setExtending(undefined)} />}
    </Page>
  );
}
