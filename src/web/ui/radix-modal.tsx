import { clsx } from 'clsx';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { TitleContext } from './modal-title';

export interface ModalProps {
  onClose: () => void;
  /** Classes that position and shape the panel. */
  className: string;
  /** Keeps a tall panel off the edges of a large screen. */
  inset?: boolean;
  /** Focuses the panel on opening instead of its first control, which the space bar would press. */
  focusPanel?: boolean;
  /** Neither Escape nor a tap outside closes the dialog, only a button inside it. */
  closesOnlyByButton?: boolean;
  /** Whether a tap outside would lose input, and is ignored. If absent, text typed into a form counts as such. */
  hasUnsavedInput?: boolean;
  children: ReactNode;
}

/** Focuses the opener again. If that is gone: `[data-focus-next]`, or else its list or section, if still shown. */
function returnFocus(opener: Element | null, openerContainer: HTMLElement | null | undefined): void {
  if (opener instanceof HTMLElement && opener.isConnected && opener.tabIndex >= 0) {
    opener.focus({ preventScroll: true });
    return;
  }
  if (document.querySelector('[role=dialog]')) return;
  const next = document.querySelector<HTMLElement>('[data-focus-next]');
  if (openerContainer) openerContainer.tabIndex = -1;
  (next ?? (openerContainer?.offsetParent ? openerContainer : document.querySelector('main')))?.focus({
    preventScroll: !next,
  });
}

/** The height of a toast of three lines, with its margins. */
const TOAST_PIXELS = 120;

/** Marks a dialog that leaves room above it, where toasts then go. */
function markRoomAbove(panel: HTMLDivElement) {
  const observer = new ResizeObserver(() => panel.toggleAttribute('data-room-above', panel.offsetTop >= TOAST_PIXELS));
  observer.observe(panel);
  return () => observer.disconnect();
}

export function RadixModal({
  onClose,
  className,
  inset,
  focusPanel,
  closesOnlyByButton,
  hasUnsavedInput,
  children,
}: ModalProps) {
  // The opener is remembered here, because Radix returns the focus only to its own trigger component.
  const [opener] = useState(document.activeElement);
  const [openerContainer] = useState(opener?.closest<HTMLElement>('main :is(ul, ol, section)'));
  const [typedInto] = useState(() => new Set<HTMLInputElement>());
  const holdsTypedText = () => [...typedInto].some((field) => field.isConnected && field.form && field.value !== '');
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
            ref={markRoomAbove}
            aria-describedby={undefined}
            className={clsx('min-w-0 animate-rise shadow-float', className)}
            // Radix wraps the focus from the last control to the first without scrolling it into view.
            onKeyUp={({ key }) => key === 'Tab' && document.activeElement?.scrollIntoView({ block: 'nearest' })}
            onInput={({ target }) => typedInto.add(target as HTMLInputElement)}
            onOpenAutoFocus={(event) => {
              if (!focusPanel || !(event.target instanceof HTMLElement)) return;
              event.preventDefault();
              event.target.focus();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              returnFocus(opener, openerContainer);
            }}
            onEscapeKeyDown={(event) => {
              if (closesOnlyByButton || document.activeElement?.matches('[data-takes-escape]')) event.preventDefault();
            }}
            onInteractOutside={(event) => {
              const isBesideModal =
                event.target instanceof Element && event.target.closest('[data-beside-modal]') !== null;
              if (closesOnlyByButton || isBesideModal || (hasUnsavedInput ?? holdsTypedText())) event.preventDefault();
            }}
          >
            <TitleContext value={Dialog.Title}>{children}</TitleContext>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
