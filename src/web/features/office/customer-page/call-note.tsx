import { clsx } from 'clsx';
import { Check, CloudOff, Lock, Merge, Pencil } from 'lucide-react';
import { useId, useLayoutEffect } from 'react';
import { limits } from '../../../../common/limits';
import type { CustomerPage } from '../../../../contracts/office/customer-page';
import { useUser } from '../../../lib/session';
import { useStore } from '../../../lib/store';
import { CONTROL_CLASSES, FieldError } from '../../../ui/field';
import { saverOf } from './call-note-saving';

const statuses = {
  untouched: { icon: Lock, text: 'Vertraulich. Wird beim Tippen gespeichert.' },
  saving: { icon: Pencil, text: 'Wird gespeichert …' },
  saved: { icon: Check, text: 'Gespeichert' },
  merged: { icon: Merge, text: 'Gespeichert, zusammen mit den Änderungen von einem anderen Gerät' },
  waiting: { icon: CloudOff, text: 'Noch nur auf diesem Gerät. Wir speichern sie, sobald du wieder Verbindung hast.' },
};

export function CallNote({ customer, callId }: { customer: CustomerPage; callId: number }) {
  const saver = saverOf({ coachId: useUser().id, customerId: customer.id }, callId);
  const { text, status = 'untouched', refusal } = useStore(saver.state);
  const stored = customer.coachNotes.find((note) => note.callId === callId)?.text ?? '';
  useLayoutEffect(() => saver.follow(stored), [saver, stored]);
  const statusId = useId();
  const { icon: Icon, text: statusText } = statuses[status];

  return (
    <div className="mt-3">
      <textarea
        aria-label="Deine Notiz zu diesem Call"
        aria-describedby={statusId}
        aria-invalid={Boolean(refusal)}
        placeholder="Deine Notiz zu diesem Call …"
        rows={2}
        maxLength={limits.messageLength}
        value={text}
        className={clsx(CONTROL_CLASSES, 'block field-sizing-content max-h-96')}
        onChange={({ target }) => saver.type(target.value)}
        onBlur={saver.saveNow}
      />
      {refusal ? (
        <FieldError id={statusId}>{refusal}</FieldError>
      ) : (
        <p
          id={statusId}
          aria-live={status === 'waiting' || status === 'merged' ? 'polite' : 'off'}
          className={clsx('mt-1.5 -mb-2 flex gap-1.5 text-sm', status === 'waiting' ? 'text-warning' : 'text-muted')}
        >
          <Icon size={14} className="mt-0.75" />
          {statusText}
        </p>
      )}
    </div>
  );
}
