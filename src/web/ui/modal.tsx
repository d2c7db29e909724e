import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { texts } from '../../contracts/texts';
import { IconButton } from './button';

interface ModalProps {
  onClose: () => void;
  /** Places and shapes the panel. */
  className: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. It needs a `ModalTitle` inside. */
export function Modal({ onClose, className, children }: ModalProps) {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 flex animate-appear overflow-y-auto bg-black/55">
          <Dialog.Content
            aria-describedby={undefined}
            className={clsx('min-w-0 animate-rise shadow-float', className)}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
            }}
          >
            {children}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export const ModalTitle = Dialog.Title;

interface PopupProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet from below on a phone, a centred card elsewhere. */
export function Popup({ title, onClose, children }: PopupProps) {
  return (
    <Modal
      onClose={onClose}
      className="relative mt-auto w-full rounded-t-card bg-card p-5 pb-7 sm:m-auto sm:max-w-lg sm:rounded-card sm:p-7"
    >
      <ModalTitle className="mb-4 pr-10 text-2xl">{title}</ModalTitle>
      {children}
      <IconButton
        icon={X}
        label={texts.close}
        onClick={onClose}
        className="absolute top-3.5 right-3 sm:top-5 sm:right-5"
      />
    </Modal>
  );
}
