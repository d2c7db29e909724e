import { Copy } from 'lucide-react';
import { copyToClipboard } from '../lib/clipboard';
import { IconButton } from './button';
import { TextField } from './field';

interface CopyFieldProps {
  label: string;
  hint?: string;
  value: string;
  copied?: string;
}

export function CopyField({ label, hint, value, copied = 'Die Adresse ist kopiert' }: CopyFieldProps) {
  return (
    <div className="flex items-start gap-1">
      <TextField
        label={label}
        hint={hint}
        className="grow"
        readOnly
        value={value}
        onFocus={({ target }) => target.select()}
      />
      <IconButton
        icon={Copy}
        label={`${label} kopieren`}
        className="mt-7"
        onClick={() => void copyToClipboard(value, copied)}
      />
    </div>
  );
}
