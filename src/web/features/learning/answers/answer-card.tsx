import type { ReactNode } from 'react';
import type { AnswerSheet, Curve, OwnAnswer } from '../../../../contracts/learning/answers';
import { FieldError } from '../../../ui/field';
import { WaitingMark } from '../outbox/waiting-mark';
import { AnswerControls } from './answer-controls';
import { CurveChart } from './curve-chart';
import { Displaced } from './displaced';
import { ValueInput } from './inputs';
import { PhotoInput } from './photo-input';
import { QuestionCard } from './question-card';
import { useAnswer } from './use-answer';
import type { Slot } from './writing';
import { isViewing } from '../../../lib/viewing';
import { ViewedAnswer } from './viewed-answer';

/** Renders the conversation about an answer, if there is one. */
export type Conversation = (answer: OwnAnswer) => ReactNode;

interface AnswerCardProps {
  slot: Slot;
  sheet: AnswerSheet;
  eyebrow?: string;
  /** The question is no longer asked in these words. */
  isFormer?: boolean;
  conversation?: Conversation;
  children?: ReactNode;
}

function Earlier({ curve, slot: { stored, asked } }: { curve: Curve; slot: Slot }) {
  if (stored && curve.points.some(({ answerId }) => answerId === stored.id))
    return <CurveChart curve={curve} title="Deine private Kurve" />;
  const last = curve.points.at(-1);
  if (!last) return null;
  const outOf = last.steps === asked.question.scale?.steps ? '' : ` von ${last.steps}`;
  return (
    <p className="text-sm text-muted">
      {last.week ? 'Beim letzten Check-in' : `In „${last.moduleTitle}“`} war es eine {last.value}
      {outOf}.
    </p>
  );
}

export function AnswerCard({ slot, sheet, eyebrow, isFormer, conversation, children }: AnswerCardProps) {
  const { stored, asked } = slot;
  const { question } = asked;
  const answer = useAnswer(slot);
  const { value, unsent } = answer;
  const curve = sheet.curves.find(({ questionIds }) => questionIds.includes(question.repeats ?? question.id));

  if (isViewing)
    return (
      <QuestionCard text={question.text} eyebrow={eyebrow}>
        {(labelId) => (
          <>
            <ViewedAnswer slot={slot} labelId={labelId} />
            {stored && conversation?.(stored)}
            {children}
          </>
        )}
      </QuestionCard>
    );
  return (
    <QuestionCard text={question.text} eyebrow={eyebrow}>
      {(labelId) => (
        <>
          {question.kind === 'photo' ? (
            <PhotoInput stored={stored} onSend={isFormer ? undefined : answer.sendPhoto} />
          ) : (
            <ValueInput question={question} labelId={labelId} value={value} onChange={answer.write} />
          )}
          {unsent?.state === 'waiting' && <WaitingMark>Auf diesem Gerät gespeichert, wird später gesendet</WaitingMark>}
          {unsent?.state === 'refused' && unsent.failure !== 'too-large' && (
            <FieldError>Diese Antwort ließ sich nicht speichern. Sie bleibt auf diesem Gerät.</FieldError>
          )}
          {stored?.displaced.map((displaced) => (
            <Displaced
              key={JSON.stringify(displaced)}
              question={question}
              displaced={displaced}
              current={value}
              onWrite={answer.write}
              onDismiss={() => answer.dismiss(displaced)}
            />
          ))}
          {curve && <Earlier curve={curve} slot={slot} />}
          {question.weekly && !slot.week && !isFormer && (
            <p className="text-sm text-muted">
              Wenn du antwortest, fragen wir dich das jede Woche auf deiner Startseite.
            </p>
          )}
          <AnswerControls slot={slot} answer={answer} sharing={sheet} />
          {stored && conversation?.(stored)}
          {children}
        </>
      )}
    </QuestionCard>
  );
}
