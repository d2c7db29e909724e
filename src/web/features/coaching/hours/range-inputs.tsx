import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId } from 'react';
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

export function RangeInputs({ type, label, name, range, faults, onChange, onRemove }: RangeProps) {
  const errorId = useId();
  const fault = faults[`${name}.from`] ?? faults[`${name}.to`];
  const input = (end: keyof Range) => (
    <input
      type={type}
      name={`${name}.${end}`}
      aria-label={`${label}, ${ENDS[end]}`}
      aria-invalid={`${name}.${end}` in faults}
      aria-describedby={fault && errorId}
      className={clsx(CONTROL_CLASSES, 'max-sm:px-2', type === 'time' ? 'max-w-36' : 'max-w-44')}
      value={range[end]}
      onChange={({ target }) => onChange({ ...range, [end]: target.value })}
    />
  );
  return (
    <div>
      <div className="flex items-center gap-1">
        <div className={clsx('flex min-w-0 items-center gap-1.5 sm:gap-2.5', type === 'date' && 'max-sm:flex-wrap')}>
          {input('from')}
          <span aria-hidden className="shrink-0 text-sm text-muted">
            bis
          </span>
          {input('to')}
        </div>
        {onRemove && <IconButton icon={X} label={`Entfernen: ${label}`} onClick={onRemove} />}
      </div>
      <FieldError id={errorId}>{fault && fieldMessage(fault)}</FieldError>
    </div>
  );
}
