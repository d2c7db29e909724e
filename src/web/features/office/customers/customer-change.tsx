import { useNavigate } from 'react-router';
import { deleteCustomer, markActive, markCompleted } from '../../../../contracts/office/customers';
import type { PersonRef } from '../../../../contracts/fields';
import { fullName } from '../../../../common/german';
import { fillIn } from '../../../../common/placeholders';
import { getCustomerPage } from '../../../../contracts/office/customer-page';
import { getSettings } from '../../../../contracts/site/settings';
import { api } from '../../../lib/api';
import { refetch, useCall } from '../../../lib/queries';
import { showSaved } from '../../../lib/saving';
import { accountCalls, customerCalls } from '../../../lib/stale';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { Avatar } from '../../../ui/avatar';
import { Confirmation } from '../../../ui/confirmation';
import { listPathOf } from './lists';
import { showEveryone } from './list-views';

function CompletionNote() {
  const settings = useCall(getSettings).data;
  if (!settings) return 'Der Fortschritt bleibt erhalten.';
  return settings.accessEndsWhenCompleted
    ? 'Damit endet der Zugang, so hast du es eingestellt. Der Fortschritt bleibt erhalten.'
    : 'Zugang und Fortschritt bleiben erhalten.';
}

const changes = {
  complete: {
    title: 'Als abgeschlossen markieren?',
    question: 'confirmComplete',
    note: <CompletionNote />,

    success: 'markedCompleted',
  },
  reactivate: {
    title: 'Kunden aktivieren?',
    question: 'confirmReactivate',
    note: 'Der bisherige Fortschritt bleibt erhalten.',

    success: 'markedActive',
  },
  delete: {
    title: 'Konto löschen?',
    question: 'confirmDelete',
    note: 'Konto, Fortschritt, Notizen, Anfragen, E-Mails und Käufe sind danach endgültig weg.',

    success: 'userDeleted',
  },
} as const;

export interface Change {
  kind: keyof typeof changes;
  customer: PersonRef & { programmeId: number };
  /** Of the programme whose status changes. Absent while there is only one. */
  programmeName?: string;
}

interface ChangeProps extends Change {
  staysOnPage?: boolean;
  /** Where to go when the page that asks will be gone afterwards. */
  leaveFor?: string;
  onClose: () => void;
}

export function CustomerChange({ kind, customer, programmeName, staysOnPage, leaveFor, onClose }: ChangeProps) {
  const navigate = useNavigate();
  const { title, question, note, success } = changes[kind];

  async function confirm(): Promise<void> {
    const params = { id: customer.id };
    if (kind === 'delete') await api(deleteCustomer, { params });
    else
      await api(kind === 'complete' ? markCompleted : markActive, {
        params,
        input: { programme: customer.programmeId },
      });
    if (leaveFor) {
      // Refetching the page of a deleted customer would only fail.
      const shown = refetch(...customerCalls.filter(({ path }) => !path.startsWith(getCustomerPage.path)));
      toast.success(texts[success]);
      await navigate(leaveFor, { replace: true });
      return shown;
    }
    await showSaved(accountCalls, texts[success]);
    // With several programmes the other list may not show her, so the coach stays with her filter.
    if (kind === 'delete' || staysOnPage || programmeName) return;
    showEveryone();
    await navigate(listPathOf(kind === 'complete' ? 'completed' : 'active'));
  }

  return (
    <Confirmation title={title} onConfirm={confirm} onClose={onClose}>
      <div className="flex items-center gap-3 rounded-control bg-page p-3">
        <Avatar person={customer} url={customer.avatar.url} />
        <div className="min-w-0">
          <p className="font-semibold">{fullName(customer)}</p>
          <p className="text-sm text-muted">{customer.email}</p>
        </div>
      </div>
      <p>{fillIn(texts[question], { id: customer.id })}</p>
      {programmeName && kind !== 'delete' && <p>Das gilt nur für „{programmeName}“.</p>}
      <p className="text-sm text-muted">{note}</p>
    </Confirmation>
  );
}
