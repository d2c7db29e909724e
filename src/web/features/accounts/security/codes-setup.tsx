import { useQuery } from '@tanstack/react-query';
import { Copy, Smartphone } from 'lucide-react';
import { useId } from 'react';
import { renderSVG } from 'uqr';
import type { Output } from '../../../../contracts/contract';
import { enableCodes, proposeCodeSecret } from '../../../../contracts/accounts/security';
import { api } from '../../../lib/api';
import { copyToClipboard } from '../../../lib/clipboard';
import { useCallForm } from '../../../lib/forms';
import { IconButton, OutsideLink } from '../../../ui/button';
import { PasswordField, TextField } from '../../../ui/field';
import { FieldPair, Form, FormActions, SubmitButton } from '../../../ui/form';
import { Loaded } from '../../../ui/states';
import { NoPasswordHint } from '../no-password-hint';

interface SetupProps {
  onEnabled: (recoveryCodes: string[]) => void;
}

function SetupForm({ secret, uri, onEnabled }: Output<typeof proposeCodeSecret> & SetupProps) {
  const { field, onSubmit, pending } = useCallForm({
    schema: enableCodes.input,
    defaultValues: { secret, code: '', activepassword: '' },
    send: async (input) => onEnabled((await api(enableCodes, { input })).recoveryCodes),
  });
  return (
    <Form onSubmit={onSubmit}>
      <div className="flex flex-col gap-4 sm:flex-row sm:items-center sm:gap-6">
        <img
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 3 }))}`}
          alt="QR-Code für deine Authenticator-App"
          className="size-44 shrink-0 rounded-control border border-hairline max-sm:hidden"
        />
        <div className="flex min-w-0 flex-col gap-2">
          <p>
            <strong>1.</strong> Verbinde eine Authenticator-App, etwa „Passwörter“ auf dem iPhone oder Google
            Authenticator. <span className="max-sm:hidden">Scanne dazu den QR-Code mit deinem Handy.</span>
          </p>
          <OutsideLink href={uri} icon={Smartphone} className="sm:hidden">
            In der App öffnen
          </OutsideLink>
          <p className="text-sm text-muted">Oder gib in der App diesen Schlüssel ein:</p>
          <div className="flex items-center rounded-control bg-page pl-3">
            <code className="w-[20ch] py-2 text-sm select-all sm:w-auto">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
            <IconButton
              icon={Copy}
              label="Schlüssel kopieren"
              className="ml-auto"
              onClick={() => void copyToClipboard(secret, 'Der Schlüssel ist kopiert')}
            />
          </div>
        </div>
      </div>
      <p className="-mb-2">
        <strong>2.</strong> Gib die sechs Ziffern ein, die deine App jetzt zeigt, und dein Passwort. Deine anderen
        Geräte werden danach abgemeldet.
      </p>
      <FieldPair>
        <TextField label="Einmalcode" inputMode="numeric" autoComplete="one-time-code" required {...field('code')} />
        <PasswordField
          label="Dein Passwort"
          hint={<NoPasswordHint />}
          autoComplete="current-password"
          required
          {...field('activepassword')}
        />
      </FieldPair>
      <FormActions>
        <SubmitButton pending={pending}>Einschalten</SubmitButton>
      </FormActions>
    </Form>
  );
}

export function CodesSetup(props: SetupProps) {
  // The secret is never refetched, so it is still the scanned one when the user returns from her authenticator app.
  const proposal = useQuery({
    queryKey: [proposeCodeSecret.path, useId()],
    queryFn: () => api(proposeCodeSecret),
    staleTime: 'static',
    gcTime: 0,
  });
  return <Loaded query={proposal}>{(data) => <SetupForm {...data} {...props} />}</Loaded>;
}
