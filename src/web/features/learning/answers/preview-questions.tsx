import { useState } from 'react';
import type { AnswerSheet, AnswerValue, AskedQuestion } from '../../../../contracts/learning/answers';
import { toast } from '../../../lib/toasts';
import { ValueInput } from './inputs';
import { PhotoInput } from './photo-input';
import { PrivacyNote } from './privacy';
import { QuestionCard } from './question-card';
import { ShareSwitch } from './share-switch';

function explainPhoto(): Promise<void> {
  toast.success('In der Vorschau wird kein Foto gespeichert');
  return Promise.resolve();
}

function PreviewCard({ question, canShare }: { question: AskedQuestion; canShare: boolean }) {
  const [value, setValue] = useState<AnswerValue>('');
  const [isShared, setShared] = useState(false);
  return (
    <QuestionCard text={question.text}>
      {(labelId) => (
        <>
          {question.kind === 'photo' ? (
            <PhotoInput onSend={explainPhoto} />
          ) : (
            <ValueInput question={question} labelId={labelId} value={value} onChange={setValue} />
          )}
          {canShare && (
            <div className="-my-1.5 flex">
              <ShareSwitch isShared={isShared} onToggle={() => setShared(!isShared)} />
            </div>
          )}
        </>
      )}
    </QuestionCard>
  );
}

export function PreviewQuestions({ sheet }: { sheet: AnswerSheet }) {
  const canShare = sheet.sharingIn.length > 0;
  return (
    <>
      <PrivacyNote canShare={canShare} />
      {sheet.asked.map(({ question }) => (
        <PreviewCard key={question.id} question={question} canShare={canShare} />
      ))}
    </>
  );
}
