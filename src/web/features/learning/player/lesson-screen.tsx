import type { UseQueryResult } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { refresh } from '../../../../contracts/accounts/auth';
import type { Lesson } from '../../../../contracts/learning/watching';
import { isOutage } from '../../../lib/api-error';
import { refetch } from '../../../lib/queries';
import { texts } from '../../../lib/texts';
import { AttachmentList } from '../../../ui/attachment-list';
import { IconButton } from '../../../ui/button';
import { FormattedText } from '../../../ui/formatted-text/formatted-text';
import { Modal, ModalTitle } from '../../../ui/modal';
import { Loaded } from '../../../ui/states';
import { SmallPlayerSlot } from '../listening/small-player-slot';
import { LessonBody, type QuestionsSlot } from './lesson-body';
import { NEEDS_CONNECTION } from './playback-error';
import { rememberPosition } from './save-position';

function Part({ title, children }: { title: string; children: ReactNode }) {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className="border-t border-hairline pt-5">
      <h3 id={headingId} className="text-xl">
        {title}
      </h3>
      {children}
    </section>
  );
}

interface LessonScreenProps {
  query: UseQueryResult<Lesson>;
  eyebrow: string;
  title: string;
  status?: ReactNode;
  /** Below the title. */
  options?: ReactNode;
  questions?: QuestionsSlot;
  notes?: ReactNode;
  action?: ReactNode;
  onClose: () => void;
}

/** A text or an exercise: a page to read and to write on, in place of the player. */
export function LessonScreen(props: LessonScreenProps) {
  const { query, eyebrow, title, status, options, questions, notes, action, onClose } = props;
  const { data, error } = query;
  const openedId = data?.id;

  // The parser loads in parallel with the lesson. A failure shows when the text is rendered.
  useEffect(() => void FormattedText.load().catch(() => undefined), []);

  // Opening it counts as starting it, so that it is the one to go on with and no edit of the course shuts it.
  useEffect(() => {
    if (openedId) rememberPosition({ kind: 'videos', id: openedId }, title, 0);
  }, [openedId, title]);

  // A lesson that is gone or locked leaves the page beneath with the new session, which closes this screen.
  useEffect(() => {
    if (error && !isOutage(error)) void refetch(refresh);
  }, [error]);

  return (
    <Modal
      onClose={onClose}
      focusPanel
      className="flex h-full w-full scroll-pt-16 scroll-pb-28 flex-col overflow-y-auto bg-page md:m-auto md:h-[94dvh] md:max-w-3xl md:rounded-card"
    >
      <div className="sticky top-0 z-20 flex h-14 shrink-0 items-center gap-3 border-b border-hairline bg-card pr-1.5 pl-4 md:pr-3 md:pl-10">
        <p className="mr-auto eyebrow">{eyebrow}</p>
        {status}
        <IconButton icon={X} label={texts.close} onClick={onClose} />
      </div>
      <div className="flex grow flex-col gap-5 px-4 pt-5 pb-8 md:px-10 md:pt-8">
        <div>
          <ModalTitle className="text-[1.75rem] leading-tight md:text-4xl">{title}</ModalTitle>
          {data?.description && <p className="mt-2 whitespace-pre-line text-muted">{data.description}</p>}
          {options}
        </div>
        <Loaded query={query} whenOffline={NEEDS_CONNECTION.videos}>
          {(lesson) => (
            <>
              <LessonBody lesson={lesson} questions={questions} />
              {lesson.attachments.length > 0 && (
                <Part title="Material">
                  <AttachmentList attachments={lesson.attachments} />
                </Part>
              )}
              {notes && <Part title="Notizen">{notes}</Part>}
            </>
          )}
        </Loaded>
      </div>
      {/* A low screen, such as a phone on its side, needs all its height for reading and writing. */}
      <div className="bottom-0 z-20 shrink-0 [@media(min-height:32rem)]:sticky">
        <SmallPlayerSlot />
        {action && (
          <div className="flex justify-end border-t border-hairline bg-card p-4 pb-[max(1rem,env(safe-area-inset-bottom))] md:px-10">
            {action}
          </div>
        )}
      </div>
    </Modal>
  );
}
