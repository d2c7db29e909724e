import type { ReactNode } from 'react';
import type { Lesson } from '../../../../contracts/learning/watching';
import { FormattedText } from '../../../ui/formatted-text/formatted-text';
import { Notice } from '../../../ui/notice';

export type QuestionsSlot = (lesson: Lesson) => ReactNode;

export const hasBody = ({ text, questions, draft }: Lesson): boolean =>
  text !== '' || questions.length > 0 || draft === true;

/** What a lesson of any kind has to read and to answer. */
export function LessonBody({ lesson, questions }: { lesson: Lesson; questions?: QuestionsSlot }) {
  return (
    <>
      {lesson.draft && (
        <Notice tone="warning">Entwurf: So sehen deine Kunden diese Lektion, sobald du sie veröffentlichst.</Notice>
      )}
      {lesson.text && <FormattedText text={lesson.text} />}
      {lesson.questions.length > 0 && questions?.(lesson)}
    </>
  );
}
