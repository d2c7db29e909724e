import { Lock, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isAnswered } from '../../../../common/answers';
import type { AnswerSheet, Curve, OwnAnswer } from '../../../../contracts/learning/answers';
import { useAction } from '../../../lib/actions';
import { toast } from '../../../lib/toasts';
import { IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { FieldError } from '../../../ui/field';
import { WaitingMark } from '../outbox/waiting-mark';
import { CurveChart } from './curve-chart';
import { Displaced } from './displaced';
import { ValueInput } from './inputs';
import { PhotoInput } from './photo-input';
import { ConsentPopup } from './privacy';
import { QuestionCard } from './question-card';
import { ShareSwitch } from './share-switch';
import { useAnswer } from './use-answer';
import type { Slot } from './writing';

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
  if (stored && curve.points.some(({ answerId }) => answerId === stored.id)) return <CurveChart curve={curve} />;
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
  const { question, place } = asked;
  const answer = useAnswer(slot);
  const { value, unsent, isShared } = answer;
  const [popup, setPopup] = useState<'consent' | 'removal'>();
  const close = () => setPopup(undefined);
  const curve = sheet.curves.find(({ questionIds }) => questionIds.includes(question.repeats ?? question.id));

  const toggle = useAction(async () => {
    if (isShared) await answer.takeBack();
    else if (!isAnswered({ value, photo: stored?.photo })) toast.error('Antworte zuerst, dann kannst du es teilen.');
    else if (sheet.notice.agreed) await answer.share();
    else setPopup('consent');
  });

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
            <p className="text-sm text-muted">Wenn du antwortest, fragen wir dich das jede Woche auf deiner Startseite.</p>
          )}
          <div className="-my-1.5 flex items-center justify-between gap-2">
            {isShared || sheet.sharingIn.includes(place.programmeId) ? (
              <ShareSwitch isShared={isShared} pending={toggle.pending} onToggle={toggle.run} />
            ) : (
              <p className="flex min-h-11 items-center gap-2 text-compact text-muted">
                <Lock size={16} /> Nur für dich
              </p>
            )}
            {stored && (
              <IconButton icon={Trash2} label="Antwort löschen" className="-mr-2" onClick={() => setPopup('removal')} />
            )}
          </div>
          {stored && conversation?.(stored)}
          {children}
          {popup === 'consent' && <ConsentPopup notice={sheet.notice} onAgree={answer.share} onClose={close} />}
          {popup === 'removal' && (
            <Confirmation title="Antwort löschen?" onConfirm={answer.remove} onClose={close}>
              <p>Deine Antwort wird gelöscht, und mit ihr ein Gespräch darüber. Das lässt sich nicht zurücknehmen.</p>
            </Confirmation>
          )}
        </>
      )}
    </QuestionCard>
  );
}
