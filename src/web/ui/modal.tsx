import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { texts } from '../lib/texts';
import { IconButton } from './button';

interface ModalProps {
  onClose: () => void;
  /** Places and shapes the panel. */
  className: string;
  /** Keeps a tall panel off the edges of a large screen. */
  inset?: boolean;
  /** In place of its first control, which the space bar would press. */
  focusPanel?: boolean;
  /** Only a button inside it closes it. */
  insistent?: boolean;
  children: ReactNode;
}

/** When what opened it has gone, the focus goes to the next thing to do. */
function returnFocus(opener: Element | null): void {
  if (opener instanceof HTMLElement && opener.isConnected && opener.tabIndex >= 0)
    opener.focus({ preventScroll: true });
  else if (!document.querySelector('[role=dialog]')) {
    const next = document.querySelector<HTMLElement>('[data-focus-next]');
    (next ?? document.querySelector('main'))?.focus({ preventScroll: !next });
  }
}

/** Open for as long as it is rendered. It needs a `ModalTitle` inside. */
export function Modal({ onClose, className, inset, focusPanel, insistent, children }: ModalProps) {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay
          className={clsx(
            'fixed inset-0 z-40 flex animate-appear overflow-y-auto bg-black/55',
            inset && 'pt-6 sm:pb-6',
          )}
        >
          <Dialog.Content
            aria-describedby={undefined}
            className={clsx('min-w-0 animate-rise shadow-float', className)}
            onOpenAutoFocus={(event) => {
              if (!focusPanel || !(event.target instanceof HTMLElement)) return;
              event.preventDefault();
              event.target.focus();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              returnFocus(opener);
            }}
            onEscapeKeyDown={(event) => {
              if (insistent || document.activeElement?.matches('[data-takes-escape]')) event.preventDefault();
            }}
            onInteractOutside={(event) => {
              if (insistent || (event.target instanceof Element && event.target.closest('[data-beside-modal]')))
                event.preventDefault();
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
  wide?: boolean;
  insistent?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet from below on a phone, a centred card elsewhere. */
export function Popup({ title, wide, insistent, onClose, children }: PopupProps) {
  return (
    <Modal
      inset
      insistent={insistent}
      onClose={onClose}
      className={clsx(
        'relative mt-auto w-full rounded-t-card bg-card p-5 pb-7 sm:m-auto sm:rounded-card sm:p-7',
        wide ? 'sm:max-w-2xl' : 'sm:max-w-lg',
      )}
    >
      <ModalTitle className="mb-4 pr-10 text-2xl">{title}</ModalTitle>
      {children}
      {!insistent && (
        <IconButton
          icon={X}
          label={texts.close}
          onClick={onClose}
          className="absolute top-3.5 right-3 sm:top-5 sm:right-5"
        />
      )}
    </Modal>
  );
}
