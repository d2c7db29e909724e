import { Link2, Send } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { createInvitationLink, sendInvitation, type InvitationState } from '../../../../contracts/office/customers';
import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import type { PersonRef } from '../../../../contracts/fields';
import { fullName } from '../../../../common/german';
import { pathTo } from '../../../../common/paths';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { copyToClipboard } from '../../../lib/clipboard';
import { refetch, useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { customerCalls } from '../../../lib/stale';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { describeReceipt, showMailed } from '../../../lib/mail-receipt';

export const INVITATION_NAMES: [string, string] = ['Die Einladung', 'Einladungen'];

type Invitee = PersonRef & { invitation?: InvitationState };

const headings: Record<InvitationState, string> = {
  mailed: 'Einladung offen',
  waiting: 'Einladung noch nicht zugestellt',
  link: 'Einladungslink erstellt',
  none: 'Noch ohne Einladung',
};

const sendLabelOf = ({ invitation }: Invitee) =>
  invitation === 'mailed' ? 'Einladung erneut senden' : 'Einladung senden';

interface ResendProps {
  customer: Invitee;
  /** Not called while the mail cannot leave. */
  onSent?: () => Promise<unknown>;
  onClose: () => void;
}

export function ResendInvitation({ customer, onSent, onClose }: ResendProps) {
  async function resend(): Promise<void> {
    const { mail } = await api(sendInvitation, { params: { id: customer.id } });
    if (describeReceipt(mail).tone === 'done') await onSent?.();
    await showMailed(customerCalls, mail, INVITATION_NAMES);
  }
  return (
    <Confirmation title={`${sendLabelOf(customer)}?`} onConfirm={resend} onClose={onClose}>
      <p>
        {fullName(customer)} bekommt einen neuen Link, um ein Passwort zu wählen. Er geht an {customer.email}.
      </p>
    </Confirmation>
  );
}

export function Invitation({ customer }: { customer: Invitee }) {
  const [link, setLink] = useState<string>();
  const [resending, setResending] = useState(false);
  const mailStaysHere = useCall(getAcademyStatus).data?.mail.delivery === 'files';
  const isAssistant = useIsAssistant();
  const copy = useAction(async () => {
    const shown = link ?? (await api(createInvitationLink, { params: { id: customer.id } })).link;
    setLink(shown);
    await copyToClipboard(shown, 'Der Einladungslink ist kopiert');
    await refetch(...customerCalls);
  });

  return (
    <Section
      title={headings[customer.invitation ?? 'mailed']}
      lead={`Für dieses Konto gibt es noch kein Passwort. Du kannst die Einladung senden${isAssistant ? '' : ' oder den Link selbst weitergeben'}.`}
    >
      <div className="flex flex-col gap-4">
        {mailStaysHere && isAssistant && (
          <Notice tone="warning">
            Die Einladung kommt erst an, wenn die Leitung einen Mailserver eingetragen hat.
          </Notice>
        )}
        {mailStaysHere && !isAssistant && (
          <Notice tone="warning">
            Die Einladung kommt erst an, wenn ein <Link to={pathTo.settings('mail')}>Mailserver eingetragen</Link> ist.
            Bis dahin kannst du den Link kopieren und selbst weitergeben.
          </Notice>
        )}
        {link && (
          <TextField
            label="Einladungslink"
            hint="Er gilt 7 Tage und nur einmal."
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        )}
        <div className="flex flex-col gap-2 sm:flex-row">
          <Button icon={Send} onClick={() => setResending(true)}>
            {sendLabelOf(customer)}
          </Button>
          {!isAssistant && (
            <Button icon={Link2} pending={copy.pending} onClick={copy.run}>
              Einladungslink kopieren
            </Button>
          )}
        </div>
      </div>
      {resending && <ResendInvitation customer={customer} onClose={() => setResending(false)} />}
    </Section>
  );
}
