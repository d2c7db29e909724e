import { useState } from 'react';
import { useNavigate } from 'react-router';
import { loginByLink } from '../../../../contracts/accounts/login-links';
import { newKey } from '../../../lib/action-keys';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useCallForm } from '../../../lib/forms';
import { Form, SubmitButton } from '../../../ui/form';
import { OneTimeCodeField, useSecondStep } from './second-step';

interface LoginLinkFormProps {
  token: string;
  /** The page to open after the login. */
  wanted: string;
  onSpent: () => void;
}

/** Only her tap spends the link. A mail scanner opens the page, and may run its scripts. */
export function LoginLinkForm({ token, wanted, onSpent }: LoginLinkFormProps) {
  const navigate = useNavigate();
  const { needsCode, logIn } = useSecondStep();
  const [attempt] = useState(newKey);
  const { field, onSubmit, pending } = useCallForm({
    schema: loginByLink.input,
    defaultValues: { token, attempt },
    async send(input) {
      try {
        if (await logIn(api(loginByLink, { input }), input.code)) await navigate(wanted, { replace: true });
      } catch (error) {
        if (codeOf(error) !== 'invalid-token') throw error;
        onSpent();
      }
    },
  });
  return (
    <Form onSubmit={onSubmit}>
      {needsCode && <OneTimeCodeField {...field('code')} />}
      <SubmitButton pending={pending}>Jetzt anmelden</SubmitButton>
    </Form>
  );
}
