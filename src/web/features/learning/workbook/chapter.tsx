import { clsx } from 'clsx';
import { ChevronDown, Pencil } from 'lucide-react';
import { pathTo } from '../../../../common/paths';
import { listOwnThreads } from '../../../../contracts/coaching/threads';
import type { OwnAnswer } from '../../../../contracts/learning/answers';
import type { WorkbookChapter } from '../../../../contracts/learning/workbook';
import { counted } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { useRemembered } from '../../../lib/remembered';
import { Badge } from '../../../ui/badge';
import { IconLink } from '../../../ui/button';
import { AnswerItem, type AnswerContext } from './answer-item';

export const answersIn = ({ lessons }: WorkbookChapter): OwnAnswer[] => lessons.flatMap(({ answers }) => answers);

function useHasUnreadReply(answers: OwnAnswer[]): boolean {
  return (useCall(listOwnThreads).data ?? []).some(
    ({ answerId, messages, readUpTo }) =>
      messages.some(({ id, fromCoach }) => fromCoach && id > readUpTo) && answers.some(({ id }) => id === answerId),
  );
}

function Lesson({ lesson, ...context }: AnswerContext & { lesson: WorkbookChapter['lessons'][number] }) {
  const { title, open, answers } = lesson;
  return (
    <div className="border-t border-hairline">
      <div className="flex min-h-12 items-center justify-between gap-2 bg-page pr-2.5 pl-5 sm:pr-3.5 sm:pl-6">
        <h3 className="min-w-0 py-2 text-lg leading-snug">{title}</h3>
        {open && (
          <IconLink
            to={pathTo.player(open.moduleId, open.videoId)}
            state={{ openedHere: true }}
            icon={Pencil}
            label={`In der Lektion bearbeiten: ${title}`}
          />
        )}
      </div>
      <ul className="divide-y divide-hairline px-5 sm:px-6">
        {answers.map((stored) => (
          <AnswerItem key={stored.id} stored={stored} {...context} />
        ))}
      </ul>
    </div>
  );
}

/** A closed chapter draws none of its answers, so that a full workbook opens quickly on a phone. */
export function Chapter({
  chapter,
  startsOpen,
  ...context
}: AnswerContext & { chapter: WorkbookChapter; startsOpen: boolean }) {
  const [isOpen, setOpen] = useRemembered(`chapter ${chapter.key}`, startsOpen);
  const answers = answersIn(chapter);
  const hasUnreadReply = useHasUnreadReply(answers);
  return (
    <section aria-label={[chapter.place, chapter.title].filter(Boolean).join(': ')} className="overflow-clip card">
      <div className="relative flex items-center gap-3 px-5 py-4 sm:px-6">
        <div className="min-w-0 grow">
          {chapter.place && <p className="eyebrow">{chapter.place}</p>}
          <h2 className="text-[1.375rem] leading-tight">
            <button
              type="button"
              aria-expanded={isOpen}
              className="stretched max-w-full text-left"
              onClick={() => setOpen(!isOpen)}
            >
              {chapter.title}
            </button>
          </h2>
          <p className="mt-1 flex flex-wrap items-center gap-x-2 text-sm text-muted">
            {counted(answers.length, 'Antwort', 'Antworten')}
            {hasUnreadReply && <Badge tone="accent">Neue Nachricht</Badge>}
          </p>
        </div>
        <ChevronDown className={clsx('pointer-events-none text-muted transition', isOpen && 'rotate-180')} />
      </div>
      {isOpen &&
        chapter.lessons.map((lesson) => (
          <Lesson key={`${lesson.answers[0]?.videoId ?? ''}/${lesson.title}`} lesson={lesson} {...context} />
        ))}
    </section>
  );
}
