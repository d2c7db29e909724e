import { useState } from 'react';
import { useNavigate } from 'react-router';
import { routes } from '../../../../common/paths';
import { loginByLink } from '../../../../contracts/accounts/login-links';
import { newKey } from '../../../lib/action-keys';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useCallForm } from '../../../lib/forms';
import { Form, SubmitButton } from '../../../ui/form';
import { OneTimeCodeField, useSecondStep } from './second-step';

/** Only her tap spends the link. A mail scanner opens the page, and may run its scripts. */
export function LoginLinkForm({ token, onSpent }: { token: string; onSpent: () => void }) {
  const navigate = useNavigate();
  const { needsCode, logIn } = useSecondStep();
  const [attempt] = useState(newKey);
  const { field, onSubmit, pending } = useCallForm({
    schema: loginByLink.input,
    defaultValues: { token, attempt },
    async send(input) {
      try {
        if (await logIn(api(loginByLink, { input }), input.code)) await navigate(routes.dashboard, { replace: true });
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
