import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, type MouseEvent } from 'react';
import type { FieldErrors } from '../../../../contracts/failures';
import { fieldMessage } from '../../../lib/messages';
import { IconButton } from '../../../ui/button';
import { CONTROL_CLASSES, FieldError } from '../../../ui/field';

interface Range {
  from: string;
  to: string;
}

interface RangeProps {
  type: 'time' | 'date';
  label: string;
  /** Its path in the call's input, by which `faults` name it. */
  name: string;
  range: Range;
  faults: FieldErrors;
  onChange: (range: Range) => void;
  onRemove?: () => void;
}

const ENDS = { from: 'von', to: 'bis' };

/** On a phone, two times fit side by side only without their clock icons, and two dates not at all. */
const layouts = {
  time: {
    row: 'grid-cols-[minmax(0,8.5rem)_auto_minmax(0,8.5rem)]',
    input: 'max-sm:px-2 max-sm:[&::-webkit-calendar-picker-indicator]:hidden',
  },
  date: { row: 'grid-cols-[auto_minmax(0,11rem)] sm:grid-cols-[minmax(0,11rem)_auto_minmax(0,11rem)]', input: '' },
};

export function RangeInputs({ type, label, name, range, faults, onChange, onRemove }: RangeProps) {
  const errorId = useId();
  const fault = faults[`${name}.from`] ?? faults[`${name}.to`];
  // This button may go with its row, so the focus moves to the one that adds a row, which ends the day or the section.
  function remove({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    [...(currentTarget.closest('li, section')?.querySelectorAll('button') ?? [])].at(-1)?.focus();
    onRemove?.();
  }
  const input = (end: keyof Range) => (
    <input
      type={type}
      name={`${name}.${end}`}
      aria-label={`${label}, ${ENDS[end]}`}
      aria-invalid={`${name}.${end}` in faults}
      aria-describedby={fault && errorId}
      className={clsx(CONTROL_CLASSES, layouts[type].input)}
      value={range[end]}
      onChange={({ target }) => onChange({ ...range, [end]: target.value })}
    />
  );
  return (
    <div>
      <div className="flex items-center gap-1">
        <div className={clsx('grid min-w-0 items-center gap-1.5 sm:gap-2.5', layouts[type].row)}>
          {type === 'date' && (
            <span aria-hidden className="text-sm text-muted sm:hidden">
              von
            </span>
          )}
          {input('from')}
          <span aria-hidden className="text-sm text-muted">
            bis
          </span>
          {input('to')}
        </div>
        {onRemove && <IconButton icon={X} label={`Entfernen: ${label}`} onClick={remove} />}
      </div>
      <FieldError id={errorId}>{fault && fieldMessage(fault)}</FieldError>
    </div>
  );
}
