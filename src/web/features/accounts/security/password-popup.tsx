import type { ReactNode } from 'react';
import { withPassword } from '../../../../contracts/accounts/security';
import { useCallForm } from '../../../lib/forms';
import { PasswordField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { NoPasswordHint } from '../no-password-hint';

interface PasswordPopupProps {
  title: string;
  submitLabel: string;
  onConfirm: (input: { activepassword: string }) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function PasswordPopup({ onConfirm, children, ...popup }: PasswordPopupProps) {
  const form = useCallForm({
    schema: withPassword,
    defaultValues: { activepassword: '' },
    send: (input) => onConfirm(input).then(popup.onClose),
  });
  return (
    <FormPopup form={form} {...popup}>
      <p>{children}</p>
      <PasswordField
        label="Dein Passwort"
        hint={<NoPasswordHint />}
        autoComplete="current-password"
        required
        {...form.field('activepassword')}
      />
    </FormPopup>
  );
}
