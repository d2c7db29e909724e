import { useNavigate } from 'react-router';
import { forgotPassword } from '../../../../contracts/accounts/auth';
import { routes } from '../../../../common/paths';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { emailInput, TextField } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { NoMailNotice } from './no-mail-notice';

export function ForgotPasswordForm() {
  const navigate = useNavigate();
  const { field, onSubmit, pending } = useCallForm({
    schema: forgotPassword.input,
    defaultValues: { email: '' },
    async send(input) {
      await api(forgotPassword, { input });
      toast.success(texts.resetMailSent);
      await navigate(routes.login);
    },
  });
  return (
    <Form onSubmit={onSubmit}>
      <NoMailNotice />
      <TextField label="E-Mail" autoComplete="email" required {...emailInput} {...field('email')} />
      <SubmitButton pending={pending}>Link senden</SubmitButton>
    </Form>
  );
}
