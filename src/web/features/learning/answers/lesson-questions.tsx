import { useState } from 'react';
import { getLessonAnswers, type AnswerSheet } from '../../../../contracts/learning/answers';
import { useCall } from '../../../lib/queries';
import { isAdministrator, useUser } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Loaded, Skeleton } from '../../../ui/states';
import { useEntries } from '../outbox/entries';
import { answerSubject } from '../outbox/order';
import { AnswerCard, type Conversation } from './answer-card';
import { PreviewQuestions } from './preview-questions';
import { PrivacyNote } from './privacy';
import { answeredSlots } from './slots';

interface LessonQuestionsProps {
  lesson: { id: number; questions: unknown[] };
  conversation?: Conversation;
}

function Rewording({ text, onAnswer }: { text: string; onAnswer: () => void }) {
  return (
    <div className="flex flex-col items-start gap-2 rounded-control bg-sunken p-4 text-compact">
      <p>Diese Frage wurde seit deiner Antwort überarbeitet. Jetzt lautet sie:</p>
      <p className="font-semibold whitespace-pre-line">{text}</p>
      <Button onClick={onAnswer}>Neue Fassung beantworten</Button>
    </div>
  );
}

/** An answer stays under the words that she answered. She takes up a reworded question only if she wants to. */
function Sheet({ sheet, lesson, conversation }: LessonQuestionsProps & { sheet: AnswerSheet }) {
  const answered = answeredSlots(sheet, useEntries(), lesson.id);
  const [takenUp, setTakenUp] = useState<string[]>([]);
  const shared = { sheet, conversation };
  const all = [...answered.values()];

  const cards = sheet.asked.flatMap((asked) => {
    const subject = answerSubject({ asked });
    const former = all.filter(
      (slot) => slot.asked.question.id === asked.question.id && answerSubject(slot) !== subject,
    );
    const isAsked = former.length === 0 || answered.has(subject) || takenUp.includes(subject);
    const current = { asked, stored: answered.get(subject)?.stored };
    return [
      isAsked && <AnswerCard key={subject} slot={current} {...shared} />,
      ...former.toReversed().map((slot, index) => {
        const standsIn = !isAsked && index === 0;
        return (
          <AnswerCard
            key={answerSubject(slot)}
            slot={slot}
            isFormer
            eyebrow={standsIn ? undefined : 'Frühere Fassung der Frage'}
            {...shared}
          >
            {standsIn && <Rewording text={asked.question.text} onAnswer={() => setTakenUp([...takenUp, subject])} />}
          </AnswerCard>
        );
      }),
    ];
  });
  const ofRemoved = all
    .filter((slot) => !sheet.asked.some(({ question }) => question.id === slot.asked.question.id))
    .map((slot) => <AnswerCard key={answerSubject(slot)} slot={slot} isFormer eyebrow="Frühere Frage" {...shared} />);

  return (
    <>
      <PrivacyNote canShare={sheet.sharingIn.length > 0} />
      {[...cards, ...ofRemoved]}
    </>
  );
}

/** A lesson's questions with their inputs. The coach gets the same to try out, and nothing of hers is saved. */
export function LessonQuestions({ lesson, conversation }: LessonQuestionsProps) {
  const isCoach = isAdministrator(useUser());
  const query = useCall(getLessonAnswers, { id: lesson.id }, { gcTime: 0 });
  const placeholder = lesson.questions.map((_, index) => <Skeleton key={index} className="h-52" />);
  return (
    <section aria-label="Fragen" className="flex flex-col gap-3">
      <Loaded query={query} placeholder={placeholder}>
        {(sheet) => (isCoach ? <PreviewQuestions sheet={sheet} /> : <Sheet {...{ sheet, lesson, conversation }} />)}
      </Loaded>
    </section>
  );
}
