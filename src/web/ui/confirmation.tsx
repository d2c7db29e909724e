import type { ReactNode } from 'react';
import { useAction } from '../lib/actions';
import { texts } from '../lib/texts';
import { Button } from './button';
import { Popup } from './modal';

interface ConfirmationProps {
  title: string;
  /** The dialog closes when this resolves, and stays open when it rejects. */
  onConfirm: () => Promise<unknown>;
  /** `onConfirm` decides itself whether to close. */
  staysOpen?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function Confirmation({ title, onConfirm, staysOpen, onClose, children }: ConfirmationProps) {
  const confirm = useAction(() => onConfirm().then(staysOpen ? undefined : onClose));
  return (
    <Popup title={title} onClose={onClose}>
      <div className="flex flex-col gap-3">{children}</div>
      <div className="mt-6 grid grid-cols-2 gap-3">
        <Button onClick={onClose}>{texts.no}</Button>
        <Button variant="filled" pending={confirm.pending} onClick={confirm.run}>
          {texts.yes}
        </Button>
      </div>
    </Popup>
  );
}
