import { clsx } from 'clsx';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { TitleContext } from './modal-title';

export interface ModalProps {
  onClose: () => void;
  /** Places and shapes the panel. */
  className: string;
  /** Keeps a tall panel off the edges of a large screen. */
  inset?: boolean;
  /** In place of its first control, which the space bar would press. */
  focusPanel?: boolean;
  /** Only a button inside it closes it. */
  insistent?: boolean;
  /** A tap beside it does not close it, since what she has typed would be lost. */
  holdsInput?: boolean;
  children: ReactNode;
}

/** When what opened it has gone, the focus goes to the next thing to do, or else to where the opener stood. */
function returnFocus(opener: Element | null, around: HTMLElement | null | undefined): void {
  if (opener instanceof HTMLElement && opener.isConnected && opener.tabIndex >= 0) {
    opener.focus({ preventScroll: true });
    return;
  }
  if (document.querySelector('[role=dialog]')) return;
  const next = document.querySelector<HTMLElement>('[data-focus-next]');
  if (around) around.tabIndex = -1;
  (next ?? (around?.isConnected ? around : document.querySelector('main')))?.focus({ preventScroll: !next });
}

export function RadixModal({ onClose, className, inset, focusPanel, insistent, holdsInput, children }: ModalProps) {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(document.activeElement);
  const [around] = useState(opener?.closest<HTMLElement>('main :is(ul, ol, section)'));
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
            // Radix wraps the focus around without scrolling to it.
            onKeyUp={({ key }) => key === 'Tab' && document.activeElement?.scrollIntoView({ block: 'nearest' })}
            onOpenAutoFocus={(event) => {
              if (!focusPanel || !(event.target instanceof HTMLElement)) return;
              event.preventDefault();
              event.target.focus();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              returnFocus(opener, around);
            }}
            onEscapeKeyDown={(event) => {
              if (insistent || document.activeElement?.matches('[data-takes-escape]')) event.preventDefault();
            }}
            onInteractOutside={(event) => {
              const belongsToIt =
                event.target instanceof Element && event.target.closest('[data-beside-modal]') !== null;
              if ([insistent, holdsInput, belongsToIt].includes(true)) event.preventDefault();
            }}
          >
            <TitleContext value={Dialog.Title}>{children}</TitleContext>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
