import { useRef, useState } from 'react';
import { lessonLimits } from '../../../../common/lesson-limits';
import { questionKind, type QuestionKind } from '../../../../contracts/content/questions';
import { listScales } from '../../../../contracts/content/scales';
import { fieldMessage } from '../../../lib/messages';
import { useCall } from '../../../lib/queries';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { newQuestion, type EditedQuestion } from './edited-questions';
import { QuestionCard } from './question-card';
import { questionKinds } from './question-kinds';

interface QuestionsFieldProps {
  moduleId: number;
  questions: EditedQuestion[];
  /** Customers may have answered some of them. */
  wereAsked: boolean;
  showsProblems: boolean;
  onChange: (questions: EditedQuestion[]) => void;
}

export function QuestionsField({ moduleId, questions, wereAsked, showsProblems, onChange }: QuestionsFieldProps) {
  const scales = useCall(listScales, { id: moduleId }).data ?? [];
  const [addedId, setAddedId] = useState<number>();
  const frame = useRef<HTMLFieldSetElement>(null);

  function add(kind: QuestionKind): void {
    const added = newQuestion(kind, questions);
    setAddedId(added.id);
    onChange([...questions, added]);
  }

  function remove(index: number): void {
    frame.current?.focus({ preventScroll: true });
    onChange(questions.toSpliced(index, 1));
  }

  return (
    <fieldset ref={frame} tabIndex={-1} className="min-w-0">
      <legend className="text-compact font-semibold">Fragen</legend>
      <p className="mt-0.5 text-sm text-muted">
        {wereAsked
          ? 'Änderst oder entfernst du eine Frage, bleiben alle Antworten erhalten, mit der Frage, wie sie gestellt war.'
          : 'Nichts wird benotet, und keine Antwort ist Pflicht. Du liest nur, was deine Kunden mit dir teilen.'}
      </p>
      {questions.length > 0 && (
        <ol className="mt-3 flex flex-col gap-3">
          {questions.map((question, index) => (
            <QuestionCard
              key={question.id}
              {...{ question, scales, showsProblems }}
              number={index + 1}
              isLast={index === questions.length - 1}
              isNew={question.id === addedId}
              onChange={(change) => onChange(questions.with(index, { ...question, ...change }))}
              onMove={(by) => onChange(questions.toSpliced(index, 1).toSpliced(index + by, 0, question))}
              onRemove={() => remove(index)}
            />
          ))}
        </ol>
      )}
      {questions.length >= lessonLimits.questions ? (
        <Notice className="mt-3">{fieldMessage('too-many-questions')}</Notice>
      ) : (
        <div
          role="group"
          aria-label="Frage hinzufügen"
          className="mt-3 rounded-control border border-dashed border-outline p-3"
        >
          <p aria-hidden className="mb-2 text-sm font-semibold text-muted">
            Frage hinzufügen
          </p>
          <div className="flex flex-wrap gap-2">
            {questionKind.options.map((kind) => (
              <Button
                key={kind}
                icon={questionKinds[kind].icon}
                className="grow px-2.5! text-sm"
                onClick={() => add(kind)}
              >
                {questionKinds[kind].name}
              </Button>
            ))}
          </div>
        </div>
      )}
    </fieldset>
  );
}
