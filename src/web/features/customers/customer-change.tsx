import { useNavigate } from 'react-router';
import { deleteCustomer, markActive, markCompleted, type Customer } from '../../../contracts/customers';
import { texts } from '../../../contracts/texts';
import { api } from '../../lib/api';
import { fullName } from '../../lib/formats';
import { toast } from '../../lib/toasts';
import { Avatar } from '../../ui/avatar';
import { Confirmation } from '../../ui/confirmation';
import { listPathOf, refetchCustomers } from './lists';

const changes = {
  complete: {
    title: 'Kunden abschließen',
    question: texts.confirmComplete,
    note: 'Zugang und Fortschritt bleiben erhalten.',
    call: markCompleted,
    success: texts.markedCompleted,
  },
  reactivate: {
    title: 'Kunden aktivieren',
    question: texts.confirmReactivate,
    note: 'Der bisherige Fortschritt bleibt erhalten.',
    call: markActive,
    success: texts.markedActive,
  },
  delete: {
    title: 'Konto löschen',
    question: texts.confirmDelete,
    note: 'Das Konto und sein Fortschritt sind danach endgültig weg.',
    call: deleteCustomer,
    success: texts.userDeleted,
  },
};

export interface Change {
  kind: keyof typeof changes;
  customer: Customer;
}

export function CustomerChange({ kind, customer, onClose }: Change & { onClose: () => void }) {
  const navigate = useNavigate();
  const { title, question, note, call, success } = changes[kind];

  async function confirm(): Promise<void> {
    const changed = await api(call, { params: { id: customer.id } });
    toast.success(success);
    await refetchCustomers();
    if (changed) await navigate(listPathOf(changed.status));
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
      <p>{question(customer.id)}</p>
      <p className="text-sm text-muted">{note}</p>
    </Confirmation>
  );
}
