import { texts } from '../../contracts/texts';
import { SupportForm } from '../features/requests/support-form';
import { Page } from '../ui/page';

export default function Support() {
  return (
    <Page
      title={texts.support}
      lead="Schreib uns, was dich beschäftigt. Wir kümmern uns innerhalb von 48 Stunden darum."
      narrow
    >
      <SupportForm />
    </Page>
  );
}
