import { useSearchParams } from 'react-router';
import { listPackages } from '../../contracts/content/catalog';
import { ASSISTANT_PARAMETER, routes } from '../../common/paths';
import { CustomerForm } from '../features/office/customers/customer-form';
import { MailNotice } from '../features/office/overview/mail-notice';
import { useCall } from '../lib/queries';
import { useIsAssistant } from '../lib/session';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

export default function AddCustomer() {
  const isCoach = !useIsAssistant();
  const addsAssistant = useSearchParams()[0].has(ASSISTANT_PARAMETER) && isCoach;
  return (
    <Page
      title={addsAssistant ? 'Assistenz hinzufügen' : texts.addCustomer}
      lead={`Nötig ist nur die E-Mail-Adresse.${isCoach ? '' : ' Dorthin geht die Einladung.'}`}
      back={{ to: routes.activeCustomers, label: texts.activeCustomers }}
      narrow
    >
      <MailNotice />
      <Loaded query={useCall(listPackages)}>
        {(packages) => <CustomerForm packages={Object.values(packages)} addsAssistant={addsAssistant} />}
      </Loaded>
    </Page>
  );
}
