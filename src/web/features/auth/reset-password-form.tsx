import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import { resetPassword } from '../../../contracts/auth';
import { routes } from '../../../contracts/paths';
import { texts } from '../../../contracts/texts';
import { api } from '../../lib/api';
import { codeOf } from '../../lib/api-error';
import { useCallForm } from '../../lib/forms';
import { clearSession } from '../../lib/session';
import { toast } from '../../lib/toasts';
import { PasswordField } from '../../ui/field';
import { Form, SubmitButton } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { PASSWORD_HINT, repetitionNote } from './new-password';

export function ResetPasswordForm({ token }: { token: string }) {
  const navigate = useNavigate();
  const [linkIsSpent, setLinkIsSpent] = useState(false);
  const { form, field, onSubmit, pending } = useCallForm({
    schema: resetPassword.input,
    defaultValues: { newpassword: '', confirmpassword: '', token },
    async send(input) {
      try {
        await api(resetPassword, { input });
      } catch (error) {
        if (codeOf(error) !== 'invalid-token') throw error;
        toast.error(texts.resetFailed);
        setLinkIsSpent(true);
        return;
      }
      clearSession({ left: true });
      toast.success(texts.passwordChanged);
      await navigate(routes.login, { replace: true });
    },
  });
  const [password, repetition] = useWatch({ control: form.control, name: ['newpassword', 'confirmpassword'] });

  return (
    <Form onSubmit={onSubmit}>
      {linkIsSpent && (
        <Notice tone="warning">
          Dieser Link ist abgelaufen oder wurde schon benutzt.{' '}
          <Link to={routes.forgotPassword} className="font-semibold underline">
            Neuen Link anfordern
          </Link>
        </Notice>
      )}
      <PasswordField
        label="Neues Passwort"
        hint={PASSWORD_HINT}
        autoComplete="new-password"
        required
        {...field('newpassword')}
      />
      <PasswordField
        label="Neues Passwort wiederholen"
        autoComplete="new-password"
        required
        {...field('confirmpassword')}
        {...repetitionNote(password, repetition)}
      />
      <SubmitButton pending={pending} disabled={password !== repetition}>
        Speichern
      </SubmitButton>
    </Form>
  );
}
