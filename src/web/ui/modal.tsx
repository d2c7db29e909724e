import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { createElement, use, type ReactNode } from 'react';
import { lazyPart } from '../lib/lazy';
import { texts } from '../lib/texts';
import { IconButton } from './button';
import { TitleContext } from './modal-title';
import type { ModalProps } from './radix-modal';

/** A dialog that is open for as long as it is rendered. It needs a `ModalTitle` inside. */
export const Modal = lazyPart(async () => (await import('./radix-modal')).RadixModal);

export function ModalTitle(props: { className: string; children: ReactNode }) {
  return createElement(use(TitleContext), props);
}

interface PopupProps extends Omit<ModalProps, 'className' | 'inset'> {
  title: string;
  wide?: boolean;
  lead?: ReactNode;
}

/** A dialog with a title: a bottom sheet on a phone, a centred card elsewhere. */
export function Popup({ title, lead, wide, children, ...modal }: PopupProps) {
  return (
    <Modal
      inset
      {...modal}
      className={clsx(
        'relative mt-auto w-full rounded-t-card bg-card p-5 pb-[max(1.75rem,env(safe-area-inset-bottom))] sm:m-auto sm:rounded-card sm:p-7',
        wide ? 'sm:max-w-2xl' : 'sm:max-w-lg',
      )}
    >
      <ModalTitle className="mb-4 pr-10 text-2xl">{title}</ModalTitle>
      {lead && <p className="-mt-2 mb-5 text-muted">{lead}</p>}
      {children}
      {!modal.closesOnlyByButton && (
        <IconButton
          icon={X}
          label={texts.close}
          onClick={modal.onClose}
          className="absolute top-3.5 right-3 sm:top-5 sm:right-5"
        />
      )}
    </Modal>
  );
}
