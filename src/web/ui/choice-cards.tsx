import { clsx } from 'clsx';
import { useId, type ComponentProps } from 'react';
import { FieldError } from './field';

interface ChoiceCardsProps extends ComponentProps<'input'> {
  legend: string;
  error?: string;
  /** The chosen value, where no form keeps it. */
  chosen?: string;
  choices: { value: string; title: string; text: string }[];
}

/** Radio buttons shown as cards, each with a title and a description. */
export function ChoiceCards({ legend, error, chosen, choices, ...input }: ChoiceCardsProps) {
  const errorId = useId();
  return (
    <fieldset aria-describedby={error && errorId} className="min-w-0">
      <legend className="mb-1.5 text-compact font-semibold">{legend}</legend>
      <div className={clsx('grid gap-3', choices.length > 3 ? 'sm:grid-cols-2' : 'sm:auto-cols-fr sm:grid-flow-col')}>
        {choices.map(({ value, title, text }) => (
          <label
            key={value}
            className="grid cursor-pointer grid-cols-[auto_minmax(0,1fr)] content-start gap-x-2.5 rounded-control border border-outline p-3.5 transition has-checked:border-accent has-checked:bg-accent-tint"
          >
            <input
              type="radio"
              value={value}
              checked={chosen === undefined ? undefined : chosen === value}
              className="row-span-2 mt-0.5 size-5 accent-accent"
              {...input}
            />
            <span className="font-semibold">{title}</span> <span className="text-sm text-muted">{text}</span>
          </label>
        ))}
      </div>
      <FieldError id={errorId}>{error}</FieldError>
    </fieldset>
  );
}
