import { Copy } from 'lucide-react';
import { toast } from '../lib/toasts';
import { IconButton } from './button';
import { TextField } from './field';

export async function copyToClipboard(text: string, success: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(success);
  } catch {
    // Without https, or in Safari after a call, the clipboard is shut.
    toast.success('Bitte markiere den Text und kopiere ihn selbst');
  }
}

export function CopyField({ label, hint, value }: { label: string; hint?: string; value: string }) {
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
        onClick={() => void copyToClipboard(value, 'Die Adresse ist kopiert')}
      />
    </div>
  );
}
