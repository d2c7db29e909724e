import { Link } from 'react-router';
import { login } from '../../../contracts/auth';
import { routes } from '../../../contracts/paths';
import { api } from '../../lib/api';
import { codeOf } from '../../lib/api-error';
import { useCallForm } from '../../lib/forms';
import { adoptSession } from '../../lib/session';
import { texts } from '../../lib/texts';
import { toast } from '../../lib/toasts';
import { PasswordField, TextField, verbatim } from '../../ui/field';
import { Form, SubmitButton } from '../../ui/form';

export function LoginForm() {
  const { form, field, onSubmit, pending } = useCallForm({
    schema: login.input,
    defaultValues: { username: '', password: '' },
    async send(input) {
      try {
        adoptSession(await api(login, { input }));
        toast.success(texts.loggedIn);
      } catch (error) {
        if (codeOf(error) === 'unknown-user') retype('username', 'password');
        if (codeOf(error) === 'wrong-password') retype('password');
        throw error;
      }
    },
  });

  function retype(first: 'username' | 'password', ...others: 'password'[]): void {
    for (const name of [first, ...others]) form.setValue(name, '');
    form.setFocus(first);
  }

  return (
    <Form onSubmit={onSubmit}>
      <TextField
        label="Benutzername oder E-Mail"
        autoComplete="username"
        required
        {...verbatim}
        {...field('username')}
      />
      <PasswordField label="Passwort" autoComplete="current-password" required {...field('password')} />
      <SubmitButton pending={pending}>Anmelden</SubmitButton>
      <Link to={routes.forgotPassword} className="-mt-2 flex min-h-11 items-center self-center text-link">
        Passwort vergessen?
      </Link>
    </Form>
  );
}
