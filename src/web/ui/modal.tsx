import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { createElement, use, type ReactNode } from 'react';
import { deferred } from '../lib/deferred';
import { texts } from '../lib/texts';
import { IconButton } from './button';
import { TitleContext } from './modal-title';

/** Open for as long as it is rendered. It needs a `ModalTitle` inside. */
export const Modal = deferred(async () => (await import('./radix-modal')).RadixModal);

export function ModalTitle(props: { className: string; children: ReactNode }) {
  return createElement(use(TitleContext), props);
}

interface PopupProps {
  title: string;
  wide?: boolean;
  lead?: ReactNode;
  insistent?: boolean;
  holdsInput?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet from below on a phone, a centred card elsewhere. */
export function Popup({ title, lead, wide, insistent, holdsInput, onClose, children }: PopupProps) {
  return (
    <Modal
      inset
      insistent={insistent}
      holdsInput={holdsInput}
      onClose={onClose}
      className={clsx(
        'relative mt-auto w-full rounded-t-card bg-card p-5 pb-7 sm:m-auto sm:rounded-card sm:p-7',
        wide ? 'sm:max-w-2xl' : 'sm:max-w-lg',
      )}
    >
      <ModalTitle className="mb-4 pr-10 text-2xl">{title}</ModalTitle>
      {lead && <p className="-mt-2 mb-5 text-muted">{lead}</p>}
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
