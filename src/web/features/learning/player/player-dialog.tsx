import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { texts } from '../../../lib/texts';
import { IconButton } from '../../../ui/button';
import { Modal, ModalTitle } from '../../../ui/modal';

interface PlayerDialogProps {
  eyebrow: string;
  title: string;
  picture: ReactNode;
  description?: string;
  status?: ReactNode;
  /** The choices below the title, such as sound only. */
  options?: ReactNode;
  /** The lesson's text and questions. */
  body?: ReactNode;
  /** The tabs for notes, transcript and material: below the video on a phone, beside it on a wide screen. */
  sidePanel: ReactNode;
  /** The main button. On a phone it sticks to the bottom of the screen, within reach of the thumb. */
  action?: ReactNode;
  onClose: () => void;
}

export function PlayerDialog(props: PlayerDialogProps) {
  const { eyebrow, title, picture, description, status, options, body, sidePanel, action, onClose } = props;
  return (
    <Modal
      onClose={onClose}
      focusPanel
      className={clsx(
        'flex h-full w-full flex-col overflow-y-auto bg-card max-lg:portrait:scroll-pt-16 max-lg:portrait:scroll-pb-24',
        'lg:m-auto lg:grid lg:h-auto lg:max-h-[94dvh] lg:rounded-card',
        // With a text or questions the picture is smaller, so that their beginning shows.
        body ? 'lg:w-[min(94vw,(94dvh-23rem)*16/9+23rem)]' : 'lg:w-[min(94vw,(94dvh-16rem)*16/9+23rem)]',
        'lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[auto_auto_1fr]',
      )}
    >
      <div
        className={clsx(
          'flex h-14 shrink-0 items-center justify-between gap-3 pr-1.5 pl-4 lg:col-span-2 lg:border-b lg:border-hairline lg:pr-3 lg:pl-6',
          body && 'top-0 z-20 bg-card max-lg:portrait:sticky',
        )}
      >
        <p className="mr-auto eyebrow">{eyebrow}</p>
        {status}
        <IconButton icon={X} label={texts.close} onClick={onClose} />
      </div>
      <div
        className={clsx(
          'relative grid aspect-video max-h-[calc(100dvh-3.5rem)] w-full shrink-0 bg-black',
          // An upright video gets the height that the title, the note field and the button leave.
          'max-lg:portrait:has-[[data-portrait]]:h-[clamp(56.25vw,100dvh-27.5rem,125vw)]',
        )}
      >
        {picture}
      </div>
      <div className="contents lg:col-start-1 lg:flex lg:items-start lg:justify-between lg:gap-6 lg:p-6">
        <div className="min-w-0 max-lg:px-4 max-lg:pt-4 lg:grow">
          <ModalTitle className="text-[1.375rem] leading-tight">{title}</ModalTitle>
          {description && <Description text={description} />}
          {options}
        </div>
        {action && (
          <div className="shrink-0 border-hairline bg-card max-lg:order-last max-lg:border-t max-lg:p-4 max-lg:pb-[max(1rem,env(safe-area-inset-bottom))] max-lg:portrait:sticky max-lg:portrait:bottom-0 max-lg:portrait:z-20">
            {action}
          </div>
        )}
      </div>
      {body && (
        <div className="shrink-0 border-hairline bg-page px-4 py-6 max-lg:mt-4 max-lg:border-y lg:col-span-2 lg:row-start-4 lg:border-t lg:py-8">
          <div className="mx-auto flex max-w-2xl flex-col gap-5">{body}</div>
        </div>
      )}
      <div className="relative min-h-64 shrink-0 grow border-hairline lg:col-start-2 lg:row-span-2 lg:row-start-2 lg:border-l">
        <div className="absolute inset-0 px-4 pt-1 lg:px-5">{sidePanel}</div>
      </div>
    </Modal>
  );
}

/** The number of characters that fit in about two lines on a phone. A longer description starts folded. */
const SHORT_DESCRIPTION_LENGTH = 110;

function Description({ text }: { text: string }) {
  const classes = 'mt-1.5 text-compact whitespace-pre-line text-muted';
  if (text.length <= SHORT_DESCRIPTION_LENGTH && !text.includes('\n')) return <p className={classes}>{text}</p>;
  return (
    <details className="group">
      <summary className="list-none rounded-md">
        <span className={clsx(classes, 'not-group-open:line-clamp-2 group-open:block')}>{text}</span>
        <span className="text-sm font-semibold text-accent group-open:hidden">Mehr lesen</span>
        <span className="text-sm font-semibold text-accent not-group-open:hidden">Weniger anzeigen</span>
      </summary>
    </details>
  );
}
