import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { JOURNAL_ENTRY_LENGTH } from '../../../../common/journal';
import { fieldMessage } from '../../../lib/messages';
import { Button } from '../../../ui/button';
import { CONTROL_CLASSES, FieldError } from '../../../ui/field';

interface JournalInputProps {
  label: string;
  placeholder?: string;
  text: string;
  ref?: Ref<HTMLTextAreaElement>;
  onChange: (text: string) => void;
  onSave: () => void;
  /** Stands beside the button that saves. */
  children?: ReactNode;
}

export function JournalInput({ label, placeholder, text, ref, onChange, onSave, children }: JournalInputProps) {
  const errorId = useId();
  const { length } = text.trim();
  const isTooLong = length > JOURNAL_ENTRY_LENGTH;
  return (
    <div>
      <textarea
        ref={ref}
        rows={4}
        aria-label={label}
        aria-invalid={isTooLong}
        aria-describedby={isTooLong ? errorId : undefined}
        placeholder={placeholder}
        value={text}
        className={clsx(CONTROL_CLASSES, 'block field-sizing-content max-h-[55dvh] min-h-28! py-2.5')}
        onChange={({ target }) => onChange(target.value)}
      />
      <FieldError id={errorId}>{isTooLong ? fieldMessage('entry-too-long') : undefined}</FieldError>
      <div className="mt-3 flex flex-wrap items-center gap-2">
        <Button variant="filled" icon={Check} disabled={length === 0 || isTooLong} onClick={onSave}>
          Speichern
        </Button>
        {children}
      </div>
    </div>
  );
}
