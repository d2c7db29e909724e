import { Fingerprint, Mail } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { login } from '../../../../contracts/accounts/auth';
import { routes } from '../../../../common/paths';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useCallForm } from '../../../lib/forms';
import { useLoginState } from '../../../lib/login-state';
import { supportsPasskeys } from '../../../lib/passkey-support';
import { Button, ButtonLink } from '../../../ui/button';
import { PasswordField, TextField, verbatim } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { completeLogin, OneTimeCodeField, useSecondStep } from './second-step';

export function LoginForm() {
  const { needsCode, logIn } = useSecondStep();
  const state = useLoginState();
  const passkey = useAction(async () => completeLogin(await (await import('../../../lib/passkeys')).logInByPasskey()));
  const { form, field, onSubmit, pending } = useCallForm({
    schema: login.input,
    defaultValues: { username: state.email ?? '', password: '' },
    async send(input) {
      try {
        await logIn(api(login, { input }), input.code);
      } catch (error) {
        const problem = codeOf(error);
        if (problem === 'unknown-user') clearAndFocus('username', 'password');
        if (problem === 'wrong-password') clearAndFocus('password');
        throw error;
      }
    },
  });
  const username = useWatch({ control: form.control, name: 'username' });

  function clearAndFocus(first: 'username' | 'password', ...others: 'password'[]): void {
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
      {needsCode && <OneTimeCodeField {...field('code')} />}
      <SubmitButton pending={pending}>Anmelden</SubmitButton>
      <ButtonLink
        icon={Mail}
        className="-mt-2"
        to={routes.loginByMail}
        state={{ ...state, email: username.includes('@') ? username : '' }}
      >
        Link zum Anmelden schicken
      </ButtonLink>
      {supportsPasskeys() && (
        <Button icon={Fingerprint} className="-mt-2" pending={passkey.pending} onClick={passkey.run}>
          Passkey verwenden
        </Button>
      )}
      <Link to={routes.forgotPassword} className="-mt-2 flex min-h-11 items-center self-center text-link">
        Passwort vergessen?
      </Link>
    </Form>
  );
}
