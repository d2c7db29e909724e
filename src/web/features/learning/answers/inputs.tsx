import { clsx } from 'clsx';
import { useId } from 'react';
import { ANSWER_LENGTH, isTooLong } from '../../../../common/answers';
import type { AnswerValue, AskedQuestion } from '../../../../contracts/learning/answers';
import { formatNumber } from '../../../lib/formats';
import { fieldMessage } from '../../../lib/messages';
import { ChoiceTile } from '../../../ui/choice-tile';
import { CONTROL_CLASSES, FieldError } from '../../../ui/field';

interface InputProps {
  question: AskedQuestion;
  /** The id of the element that shows the question. */
  labelId: string;
  value: AnswerValue;
  onChange: (value: AnswerValue) => void;
}

const COUNT_FROM = ANSWER_LENGTH - 2000;

/** It has no `maxLength`, which would cut a pasted text off without a word. */
function TextInput({ labelId, value, onChange }: InputProps) {
  const noteId = useId();
  const text = String(value);
  const count = text.length > COUNT_FROM ? Array.from(text).length : 0;
  return (
    <div>
      <textarea
        aria-labelledby={labelId}
        aria-invalid={isTooLong(text)}
        aria-describedby={count > COUNT_FROM ? noteId : undefined}
        rows={4}
        placeholder="Schreib, was dir in den Sinn kommt …"
        value={text}
        className={clsx(CONTROL_CLASSES, 'block field-sizing-content max-h-[60dvh] min-h-24! py-2.5')}
        onChange={({ target }) => onChange(target.value.replaceAll('\0', ''))}
      />
      {count > COUNT_FROM && (
        <p id={noteId} className="mt-1.5 text-sm text-muted">
          {formatNumber(count)} von {formatNumber(ANSWER_LENGTH)} Zeichen
        </p>
      )}
      <FieldError>{isTooLong(text) ? fieldMessage('answer-too-long') : undefined}</FieldError>
    </div>
  );
}

const MOST_IN_A_ROW = 5;

function ScaleInput({ question: { scale }, labelId, value, onChange }: InputProps) {
  const name = useId();
  if (!scale) return null;
  const { steps, low, high } = scale;
  const wraps = steps > MOST_IN_A_ROW;
  const wordFor = (step: number) => (step === 1 && low) || (step === steps && high);
  return (
    <div role="radiogroup" aria-labelledby={labelId} className="@container">
      <div
        style={{ '--steps': steps, '--narrow': wraps ? Math.ceil(steps / 2) : steps } as object}
        className="grid grid-cols-[repeat(var(--narrow),1fr)] gap-1.5 @lg:grid-cols-[repeat(var(--steps),1fr)]"
      >
        {Array.from({ length: steps }, (_, index) => index + 1).map((step) => (
          <ChoiceTile
            key={step}
            name={name}
            aria-label={[step, wordFor(step)].filter(Boolean).join(', ')}
            checked={value === step}
            onChange={() => onChange(step)}
          >
            {step}
          </ChoiceTile>
        ))}
      </div>
      {(low || high) && (
        <p aria-hidden className="mt-2 flex justify-between gap-4 text-sm text-muted">
          <span className="min-w-0">{low && (wraps ? `1 = ${low}` : low)}</span>
          <span className="min-w-0 text-right">{high && (wraps ? `${steps} = ${high}` : high)}</span>
        </p>
      )}
    </div>
  );
}

function OptionsInput({ question: { kind, options = [] }, labelId, value, onChange }: InputProps) {
  const name = useId();
  const isChoice = kind === 'choice';
  const chosen = [value].flat();
  const toggled = (option: string) => options.filter((each) => chosen.includes(each) !== (each === option));
  return (
    <div role={isChoice ? 'radiogroup' : 'group'} aria-labelledby={labelId} className="flex flex-col gap-2">
      {options.map((option) => (
        <label
          key={option}
          className="flex min-h-11 cursor-pointer items-center gap-3 rounded-control border border-outline px-3.5 py-2 transition hover:bg-sunken has-checked:border-done has-checked:bg-done-tint"
        >
          <input
            type={isChoice ? 'radio' : 'checkbox'}
            name={name}
            checked={chosen.includes(option)}
            className="size-5 shrink-0 accent-done"
            onChange={() => onChange(isChoice ? option : toggled(option))}
          />
          <span className="min-w-0">{option}</span>
        </label>
      ))}
    </div>
  );
}

/** The input for any question but a photo. */
export function ValueInput(props: InputProps) {
  if (props.question.kind === 'text') return <TextInput {...props} />;
  return props.question.kind === 'scale' ? <ScaleInput {...props} /> : <OptionsInput {...props} />;
}
