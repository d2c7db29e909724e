import { useState, type ComponentProps } from 'react';
import type { Session } from '../../../../contracts/learning/session';
import { ApiError, codeOf } from '../../../lib/api-error';
import { adoptSession } from '../../../lib/session';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { TextField, verbatim } from '../../../ui/field';

export function completeLogin(session: Session): void {
  adoptSession(session);
  toast.success(texts.loggedIn);
}

/** Finishes a login, or asks for her one-time code if the server wants one. `logIn` says whether she is in. */
export function useSecondStep() {
  const [needsCode, setNeedsCode] = useState(false);

  async function logIn(call: Promise<Session>, code = ''): Promise<boolean> {
    try {
      completeLogin(await call);
      return true;
    } catch (error) {
      const problem = codeOf(error);
      // The app's codes have digits alone.
      if (problem === 'wrong-code')
        throw new ApiError('invalid-input', { code: /[a-z]/i.test(code) ? 'wrong-recovery-code' : 'wrong-code' });
      if (problem !== 'code-required') throw error;
      if (needsCode) throw new ApiError('invalid-input', { code: 'required' });
      setNeedsCode(true);
      return false;
    }
  }

  return { needsCode, logIn };
}

export function OneTimeCodeField(field: Omit<ComponentProps<typeof TextField>, 'label'>) {
  return (
    <TextField
      label="Einmalcode"
      hint="Die sechs Ziffern aus deiner Authenticator-App. Hast du dein Handy nicht zur Hand, nimm einen Notfallcode. Beides verloren? Antworte auf eine unserer E-Mails."
      autoComplete="one-time-code"
      // eslint-disable-next-line jsx-a11y/no-autofocus -- the field appears in response to submitting the form
      autoFocus
      required
      {...verbatim}
      {...field}
    />
  );
}
