import { useState } from 'react';
import * as z from 'zod/mini';
import { endingLimits } from '../../../../common/ending';
import { atMost, message } from '../../../../contracts/fields';
import { getEnding, sendFeedback, type Feedback } from '../../../../contracts/learning/ending';
import { getHome } from '../../../../contracts/office/dashboard';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { formatNumber } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import { showSaved } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { toast } from '../../../lib/toasts';
import { Button } from '../../../ui/button';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextArea } from '../../../ui/field';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { draftedQuestions, feedbackDraftName, fieldOf } from './feedback-draft';

const schema = z.record(z.string(), message.check(atMost(endingLimits.answerLength)));

interface FeedbackFormProps {
  programmeId: number;
  questions: string[];
  answers: Feedback['answers'];
  isPreview: boolean;
  onDone: () => void;
}

export function FeedbackForm({ programmeId, answers, isPreview, onDone, ...props }: FeedbackFormProps) {
  const { id: userId } = useUser();
  // The questions stay as they were when she began, whatever the coach changes meanwhile.
  const [questions] = useState(() => [
    ...new Set([
      ...answers.map(({ question }) => question),
      ...props.questions,
      ...draftedQuestions(userId, programmeId),
    ]),
  ]);
  const textOf = (asked: string) => answers.find(({ question }) => question === asked)?.text ?? '';
  const { form, field, changed, onSubmit, pending } = useCallForm({
    schema,
    defaultValues: Object.fromEntries(questions.map((question) => [fieldOf(question), textOf(question)])),
    async send(values): Promise<void> {
      const edited = changed(values);
      const changes = questions.flatMap((question) => {
        const text = edited[fieldOf(question)];
        return text === undefined ? [] : { question, text };
      });
      if (isPreview) toast.notice('Das ist nur die Vorschau. Es wurde nichts gesendet.');
      else if (answers.length === 0 && !changes.some(({ text }) => text))
        toast.notice('Schreib zu mindestens einer Frage ein paar Worte.');
      else {
        await api(sendFeedback, { params: { id: programmeId }, input: { answers: changes } });
        form.reset(values);
        await showSaved([getEnding, getHome], 'Danke für deine Rückmeldung!');
        onDone();
      }
    },
  });
  const draft = useDraft(feedbackDraftName(programmeId), form);

  function cancel(): void {
    form.reset();
    onDone();
  }

  return (
    <Form onSubmit={onSubmit}>
      <DraftNotice draft={draft} />
      {questions.map((question) => {
        const { error, ...input } = field(fieldOf(question));
        const isTooLong = form.formState.errors[fieldOf(question)]?.type === 'too-long';
        const limit = `Bitte bleib bei höchstens ${formatNumber(endingLimits.answerLength)} Zeichen.`;
        return <TextArea key={question} label={question} error={isTooLong ? limit : error} {...input} />;
      })}
      <FormActions>
        <SubmitButton pending={pending}>Rückmeldung senden</SubmitButton>
        {answers.length > 0 && (
          <Button variant="quiet" onClick={cancel}>
            Abbrechen
          </Button>
        )}
      </FormActions>
    </Form>
  );
}
