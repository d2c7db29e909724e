import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import * as z from 'zod/mini';
import { changePassword } from '../../../../contracts/accounts/auth';
import { routes } from '../../../../common/paths';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useCallForm } from '../../../lib/forms';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { Checkbox, PasswordField } from '../../../ui/field';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { NoPasswordHint } from '../no-password-hint';
import { NewPasswordFields } from './new-password-fields';

const schema = z.extend(changePassword.input, { confirmed: z.boolean().check(z.refine(Boolean)) });

export function ChangePasswordForm() {
  const navigate = useNavigate();
  const { form, field, onSubmit, pending } = useCallForm({
    schema,
    defaultValues: { activepassword: '', newpassword: '', confirmpassword: '', confirmed: false },
    async send({ activepassword, newpassword, confirmpassword }) {
      try {
        await api(changePassword, { input: { activepassword, newpassword, confirmpassword } });
      } catch (error) {
        if (codeOf(error) !== 'wrong-password') throw error;
        toast.error(texts.wrongActivePassword);
        form.reset();
        return;
      }
      toast.success(texts.passwordChanged);
      await navigate(routes.profile);
    },
  });
  const [password, repetition] = useWatch({ control: form.control, name: ['newpassword', 'confirmpassword'] });
  const confirmation = field('confirmed');

  return (
    <Form onSubmit={onSubmit} className="card p-5 sm:p-7">
      <PasswordField
        label="Aktuelles Passwort"
        hint={<NoPasswordHint />}
        autoComplete="current-password"
        required
        {...field('activepassword')}
      />
      <NewPasswordFields field={field} password={password} repetition={repetition} />
      <Checkbox
        label={texts.confirmPasswordChange}
        required
        {...confirmation}
        error={confirmation.error && 'Bitte setze zur Bestätigung das Häkchen.'}
      />
      <FormActions>
        <SubmitButton pending={pending} disabled={password !== repetition}>
          Speichern
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
