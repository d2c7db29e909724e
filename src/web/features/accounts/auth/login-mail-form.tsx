import { sendLoginLink } from '../../../../contracts/accounts/login-links';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { Button } from '../../../ui/button';
import { emailInput, TextField } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { NoMailNotice } from './no-mail-notice';

export function LoginMailForm({ email, onMailed }: { email: string; onMailed: (email: string) => void }) {
  const { form, field, onSubmit, pending } = useCallForm({
    schema: sendLoginLink.input,
    defaultValues: { email },
    async send(input) {
      await api(sendLoginLink, { input });
      onMailed(input.email);
    },
  });

  async function skipToCode(): Promise<void> {
    if (await form.trigger('email', { shouldFocus: true })) onMailed(form.getValues('email').trim());
  }

  return (
    <Form onSubmit={onSubmit}>
      <NoMailNotice />
      <TextField label="E-Mail" autoComplete="email" required {...emailInput} {...field('email')} />
      <SubmitButton pending={pending}>Link zum Anmelden schicken</SubmitButton>
      <Button variant="quiet" className="-mt-2" onClick={() => void skipToCode()}>
        Ich habe schon einen Code
      </Button>
    </Form>
  );
}
