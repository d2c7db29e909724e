import { Archive, ArchiveRestore, Copy, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { copyPackage } from '../../../../contracts/content/programmes';
import { limits } from '../../../../common/limits';
import { useAction } from '../../../lib/actions';
import { codeOf } from '../../../lib/api-error';
import { useCallForm } from '../../../lib/forms';
import { messageOf } from '../../../lib/messages';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { Popup } from '../../../ui/modal';

// Copying, archiving and deleting, which look the same for a programme and for a package.

export interface Managed {
  noun: 'Programm' | 'Paket';
  name: string;
  archived: boolean;
  /** Absent where it cannot be changed here. */
  setArchived?: (archived: boolean) => Promise<unknown>;
  copy: (name: string) => Promise<unknown>;
  whatIsCopied: string;
  remove: () => Promise<unknown>;
  whatIsDeleted: ReactNode;
}

export type LifecycleStep = 'copy' | 'delete';

interface PopupProps {
  item: Managed;
  onClose: () => void;
}

const COPY_SUFFIX = ' (Kopie)';
const REASONS_TO_ARCHIVE = ['still-held', 'still-sold', 'still-in-use', 'bonus-still-given'];

function CopyForm({ item, onClose }: PopupProps) {
  const { field, ...status } = useCallForm({
    schema: copyPackage.input,
    defaultValues: { name: item.name.slice(0, limits.nameLength - COPY_SUFFIX.length) + COPY_SUFFIX },
    send: ({ name }) => item.copy(name).then(onClose),
  });
  return (
    <FormPopup
      title={`${item.noun} kopieren`}
      lead={item.whatIsCopied}
      submitLabel="Kopie anlegen"
      form={status}
      onClose={onClose}
    >
      <TextField label="Name der Kopie" {...field('name')} />
    </FormPopup>
  );
}

function Deletion({ item, onClose }: PopupProps) {
  const [reason, setReason] = useState<string>();
  const archive = useAction(async () => {
    await item.setArchived?.(true);
    onClose();
  });
  const remove = () =>
    item.remove().then(onClose, (error: unknown) => {
      if (!REASONS_TO_ARCHIVE.includes(codeOf(error))) throw error;
      setReason(messageOf(error));
    });

  if (!reason)
    return (
      <Confirmation title={`${item.noun} löschen?`} staysOpen onConfirm={remove} onClose={onClose}>
        <p className="wrap-anywhere">Möchtest du „{item.name}“ wirklich löschen?</p>
        {item.whatIsDeleted}
      </Confirmation>
    );
  return (
    <Popup title={`Dieses ${item.noun} wird noch gebraucht`} onClose={onClose}>
      <p>{reason}</p>
      <p className="mt-3 text-sm text-muted">Im Archiv steht es nirgends mehr zur Wahl. Wer es hat, behält es.</p>
      <div className="mt-6 grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
        <Button onClick={onClose}>{item.archived ? 'Im Archiv lassen' : 'Abbrechen'}</Button>
        {!item.archived && (
          <Button variant="filled" icon={Archive} pending={archive.pending} onClick={archive.run}>
            Archivieren
          </Button>
        )}
      </div>
    </Popup>
  );
}

export function LifecyclePopup({ step, ...props }: PopupProps & { step: LifecycleStep }) {
  return step === 'copy' ? <CopyForm {...props} /> : <Deletion {...props} />;
}

export function LifecycleButtons({ item, onStep }: { item: Managed; onStep: (step: LifecycleStep) => void }) {
  const toggle = useAction(async () => item.setArchived?.(!item.archived));
  return (
    <div role="group" aria-label={`${item.noun} verwalten`} className="border-t border-hairline pt-3">
      <div className="-mx-2.5 -mb-2 flex flex-wrap text-compact *:px-2.5!">
        <Button variant="quiet" icon={Copy} onClick={() => onStep('copy')}>
          Kopieren
        </Button>
        {item.setArchived && (
          <Button
            variant="quiet"
            icon={item.archived ? ArchiveRestore : Archive}
            pending={toggle.pending}
            onClick={toggle.run}
          >
            {item.archived ? 'Aus dem Archiv holen' : 'Archivieren'}
          </Button>
        )}
        <Button variant="danger" icon={Trash2} onClick={() => onStep('delete')}>
          Löschen
        </Button>
      </div>
    </div>
  );
}
