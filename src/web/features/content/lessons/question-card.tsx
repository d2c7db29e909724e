import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { AskedScale } from '../../../../contracts/content/scales';
import { IconButton } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { hasOptions, problemsOf, type EditedQuestion } from './edited-questions';
import { questionKinds } from './question-kinds';
import { ScaleFields } from './scale-fields';

interface QuestionCardProps {
  question: EditedQuestion;
  number: number;
  isLast: boolean;
  /** It has just been added, and gets the focus. */
  isNew: boolean;
  showsProblems: boolean;
  scales: AskedScale[];
  onChange: (change: Partial<EditedQuestion>) => void;
  onMove: (by: -1 | 1) => void;
  onRemove: () => void;
}

/** The focus alone would leave a new card beneath the bar with the save buttons. */
const showWhole = (card: HTMLLIElement | null) => card?.scrollIntoView({ block: 'nearest' });

export function QuestionCard(props: QuestionCardProps) {
  const { question, number, isLast, isNew, showsProblems, scales, onChange, onMove, onRemove } = props;
  const { name, icon: Icon, example } = questionKinds[question.kind];
  const problems = problemsOf(question);
  const title = `Frage ${number}`;

  const bound = (part: 'text' | 'options') => ({
    value: question[part],
    error: showsProblems ? problems[part] : undefined,
    // The form focuses the first control that has the name of an invalid field.
    name: problems[part] && 'questions',
    onChange: ({ target }: { target: { value: string } }) => onChange({ [part]: target.value }),
  });
  // A button that cannot move it further is not disabled, which would drop the keyboard focus.
  const mover = (by: -1 | 1, isAtEnd: boolean) => ({
    'aria-disabled': isAtEnd,
    className: 'aria-disabled:opacity-35',
    onClick: () => !isAtEnd && onMove(by),
  });

  return (
    <li
      ref={isNew ? showWhole : undefined}
      aria-label={title}
      className="flex flex-col gap-3 rounded-control border border-hairline bg-page p-4 pt-1.5"
    >
      <div className="-mr-2.5 -mb-2 flex items-center">
        <p className="mr-auto flex min-w-0 items-center gap-2 eyebrow">
          <Icon size={16} className="shrink-0 max-xs:hidden" />
          {name}
        </p>
        <IconButton icon={ArrowUp} label={`${title} nach oben`} {...mover(-1, number === 1)} />
        <IconButton icon={ArrowDown} label={`${title} nach unten`} {...mover(1, isLast)} />
        <IconButton icon={Trash2} label={`${title} entfernen`} onClick={onRemove} />
      </div>
      {/* eslint-disable-next-line jsx-a11y/no-autofocus -- she has just asked for this field */}
      <TextArea label={title} rows={1} placeholder={`Etwa: ${example}`} autoFocus={isNew} {...bound('text')} />
      {hasOptions(question) && (
        <TextArea
          label={question.kind === 'choice' ? 'Antworten zur Wahl' : 'Punkte zum Abhaken'}
          hint={question.kind === 'choice' ? 'Eine pro Zeile. Deine Kunden wählen eine davon.' : 'Einer pro Zeile.'}
          {...bound('options')}
        />
      )}
      {question.kind === 'scale' && <ScaleFields question={question} scales={scales} onChange={onChange} />}
    </li>
  );
}
