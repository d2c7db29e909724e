import { listPackages } from '../../contracts/content/catalog';
import { routes } from '../../common/paths';
import { CustomerForm } from '../features/office/customers/customer-form';
import { MailNotice } from '../features/office/overview/mail-notice';
import { useCall } from '../lib/queries';
import { useIsAssistant } from '../lib/session';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

export default function AddCustomer() {
  return (
    <Page
      title={texts.addCustomer}
      lead={`Nötig ist nur die E-Mail-Adresse.${useIsAssistant() ? ' Dorthin geht die Einladung.' : ''}`}
      back={{ to: routes.activeCustomers, label: texts.activeCustomers }}
      narrow
    >
      <MailNotice />
      <Loaded query={useCall(listPackages)}>{(packages) => <CustomerForm packages={Object.values(packages)} />}</Loaded>
    </Page>
  );
}
