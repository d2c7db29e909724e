import { clsx } from 'clsx';
import { CloudUpload, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { isOnline } from '../../../lib/connection';
import { useUser } from '../../../lib/session';
import { useStore } from '../../../lib/store';
import { Button } from '../../../ui/button';
import { Popup } from '../../../ui/modal';
import { EntryList, summaryOf } from './entry-list';
import { isShownAsWaiting, useEntries } from './entries';
import { resumeSending, sendWaiting } from './sending';

/** Sends the outbox for as long as she is logged in, and shows a bar while something in it waits. */
export function OutboxStatus() {
  const user = useUser();
  const { id } = user;
  useEffect(() => resumeSending(id), [id]);
  const entries = useEntries().filter(isShownAsWaiting);
  const [isOpen, setOpen] = useState(false);
  if (isOpen && entries.length === 0) setOpen(false);
  const refused = entries.filter(({ state }) => state === 'refused');
  // With no connection, waiting is no reason to warn her.
  const isExpected = !useStore(isOnline) && refused.length === 0;
  const Icon = refused.length > 0 ? TriangleAlert : CloudUpload;

  return (
    <div role="status" className="print:hidden">
      {entries.length > 0 && (
        <div
          className={clsx(
            'flex items-center gap-2.5 gutter text-sm',
            isExpected ? 'bg-sunken text-muted' : 'bg-warning-tint text-warning',
          )}
        >
          <Icon size={18} />
          <p className="grow py-2 font-medium">
            {refused.length > 0 ? 'Nicht gespeichert' : 'Noch nicht gesendet'}:{' '}
            {summaryOf(user, refused.length > 0 ? refused : entries)}
          </p>
          <button
            type="button"
            className="min-h-11 shrink-0 rounded-control font-semibold underline"
            onClick={() => setOpen(true)}
          >
            Ansehen
          </button>
        </div>
      )}
      {isOpen && (
        <Popup
          title="Noch nicht gesendet"
          lead={
            refused.length < entries.length &&
            'Das bleibt auf diesem Gerät und wird von selbst gesendet, sobald es geht. Hast du die Academy geschlossen, dann beim nächsten Öffnen.'
          }
          onClose={() => setOpen(false)}
        >
          <EntryList entries={entries} withActions />
          {refused.length < entries.length && (
            <Button variant="filled" className="mt-5 w-full" onClick={() => sendWaiting()}>
              Jetzt noch einmal versuchen
            </Button>
          )}
        </Popup>
      )}
    </div>
  );
}
