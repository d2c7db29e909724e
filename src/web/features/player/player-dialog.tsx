import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { texts } from '../../../contracts/texts';
import { IconButton } from '../../ui/button';
import { Modal, ModalTitle } from '../../ui/modal';

interface PlayerDialogProps {
  eyebrow: string;
  title: string;
  /** Stays within reach of the thumb, at the foot of a phone's screen. */
  action?: ReactNode;
  onClose: () => void;
  /** The picture. */
  children: ReactNode;
}

export function PlayerDialog({ eyebrow, title, action, onClose, children }: PlayerDialogProps) {
  return (
    <Modal
      onClose={onClose}
      className="flex w-full flex-col overflow-y-auto bg-card md:m-auto md:w-[min(92vw,64rem,max(36rem,(100dvh-14rem)*16/9))] md:rounded-card"
    >
      <div className="flex h-14 shrink-0 items-center justify-between gap-3 pr-1.5 pl-4 md:pr-3 md:pl-6">
        <p className="eyebrow">{eyebrow}</p>
        <IconButton icon={X} label={texts.close} onClick={onClose} />
      </div>
      <div className="relative grid aspect-video max-h-[calc(100dvh-3.5rem)] w-full shrink-0 bg-black">{children}</div>
      <div className="flex grow flex-col justify-between md:flex-row md:items-center">
        <ModalTitle className="min-w-0 p-4 text-[1.375rem] leading-tight md:p-6">{title}</ModalTitle>
        {action && (
          <div className="shrink-0 border-hairline p-4 pb-[max(1rem,env(safe-area-inset-bottom))] max-md:border-t md:pr-6">
            {action}
          </div>
        )}
      </div>
    </Modal>
  );
}
