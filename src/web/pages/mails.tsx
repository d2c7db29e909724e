import { PenLine } from 'lucide-react';
import { useState } from 'react';
import { getAcademyStatus } from '../../contracts/office/dashboard';
import { Composer } from '../features/coaching/mailing/composer';
import { ScheduledMailings } from '../features/coaching/mailing/scheduled-list';
import { Outbox } from '../features/messaging/outbox';
import { MailNotice } from '../features/office/overview/mail-notice';
import { useCall } from '../lib/queries';
import { Button } from '../ui/button';
import { Page } from '../ui/page';

export default function Mails() {
  const [writing, setWriting] = useState(false);
  const write = (
    <Button variant="filled" icon={PenLine} onClick={() => setWriting(true)}>
      An Kunden schreiben
    </Button>
  );
  const hasNoServer = useCall(getAcademyStatus).data?.mail.serverState === 'none';
  return (
    <Page title="E-Mails" lead="Alles, was deine Academy verschickt." actions={write}>
      {hasNoServer && <MailNotice />}
      <ScheduledMailings />
      <Outbox />
      {writing && <Composer onClose={() => setWriting(false)} />}
    </Page>
  );
}
