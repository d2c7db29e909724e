import { OwnRequests, ReplyNotice } from '../features/requests/own-requests';
import { SupportForm } from '../features/requests/support-form';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';

export default function Support() {
  return (
    <Page
      title={texts.support}
      lead="Schreib uns, was dich beschäftigt. Wir kümmern uns innerhalb von 48 Stunden darum."
      narrow
    >
      <ReplyNotice />
      <SupportForm />
      <OwnRequests />
    </Page>
  );
}
