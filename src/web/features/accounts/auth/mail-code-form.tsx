import { useState } from 'react';
import {
  LOGIN_LINK_MINUTES,
  loginByMailCode,
  MAIL_CODE_DIGITS,
  sendLoginLink,
} from '../../../../contracts/accounts/login-links';
import { newKey } from '../../../lib/action-keys';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { ApiError, codeOf } from '../../../lib/api-error';
import { useCallForm } from '../../../lib/forms';
import { toast } from '../../../lib/toasts';
import { Button } from '../../../ui/button';
import { TextField, verbatim } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { NoMailNotice } from './no-mail-notice';
import { OneTimeCodeField, useSecondStep } from './second-step';

interface MailCodeFormProps {
  email: string;
  onMailed: () => void;
  onOtherAddress: () => void;
}

export function MailCodeForm({ email, onMailed, onOtherAddress }: MailCodeFormProps) {
  const { needsCode, logIn } = useSecondStep();
  const [attempt] = useState(newKey);
  const { form, field, onSubmit, pending } = useCallForm({
    schema: loginByMailCode.input,
    defaultValues: { email, mailCode: '', attempt },
    send: (input) =>
      logIn(api(loginByMailCode, { input }), input.code).catch((error: unknown) => {
        throw codeOf(error) === 'invalid-token'
          ? new ApiError('invalid-input', { mailCode: 'wrong-mail-code' })
          : error;
      }),
  });
  const mailAgain = useAction(async () => {
    await api(sendLoginLink, { input: { email } });
    onMailed();
    form.resetField('mailCode');
    toast.success('Eine neue E-Mail ist unterwegs. Nimm bitte den Code daraus.');
  });

  return (
    <Form onSubmit={onSubmit}>
      <NoMailNotice />
      <TextField
        label="Code aus der E-Mail"
        hint={`${MAIL_CODE_DIGITS} Ziffern, ${LOGIN_LINK_MINUTES} Minuten gültig. Nichts angekommen? Sieh auch im Spam-Ordner nach.`}
        autoComplete="one-time-code"
        // eslint-disable-next-line jsx-a11y/no-autofocus -- the field takes the place of the button that she pressed
        autoFocus
        inputMode="numeric"
        className="[&_input]:text-xl [&_input]:tracking-[0.25em]"
        required
        {...verbatim}
        {...field('mailCode')}
      />
      {needsCode && <OneTimeCodeField {...field('code')} />}
      <SubmitButton pending={pending}>Anmelden</SubmitButton>
      <div className="-mt-2 flex flex-wrap justify-center">
        <Button variant="quiet" pending={mailAgain.pending} onClick={mailAgain.run}>
          Noch einmal schicken
        </Button>
        <Button variant="quiet" onClick={onOtherAddress}>
          Andere Adresse
        </Button>
      </div>
    </Form>
  );
}
