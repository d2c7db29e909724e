import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { limits } from '../../../../common/limits';
import { routes } from '../../../../common/paths';
import { checkSignupLink, confirmSignup, newcomer } from '../../../../contracts/connections/signup';
import type { Input, Output } from '../../../../contracts/contract';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { codeOf } from '../../../lib/api-error';
import { useCallForm } from '../../../lib/forms';
import type { LoginState } from '../../../lib/login-state';
import { adoptSession, sessionStore } from '../../../lib/session';
import { Button, ButtonLink } from '../../../ui/button';
import { PasswordField, TextField } from '../../../ui/field';
import { FieldPair, Form, SubmitButton } from '../../../ui/form';
import { GuestPage } from '../../../ui/guest-page';
import { Loaded } from '../../../ui/states';

type Confirm = (fields?: Omit<Input<typeof confirmSignup>, 'token'>) => Promise<void>;
type Result = Output<typeof confirmSignup>;

function NewcomerForm({ email, onConfirm }: { email?: string; onConfirm: Confirm }) {
  const { field, onSubmit, pending } = useCallForm({
    schema: newcomer,
    defaultValues: { firstname: '', lastname: '', password: '' },
    send: onConfirm,
  });
  return (
    <Form onSubmit={onSubmit}>
      <FieldPair>
        <TextField label="Vorname" autoComplete="given-name" required {...field('firstname')} />
        <TextField label="Nachname (freiwillig)" autoComplete="family-name" {...field('lastname')} />
      </FieldPair>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email ?? ''} />
      <PasswordField
        label="Passwort"
        hint={`Mindestens ${limits.passwordMinLength} Zeichen. Damit und mit deiner E-Mail-Adresse loggst du dich künftig ein.`}
        autoComplete="new-password"
        required
        {...field('password')}
      />
      <SubmitButton pending={pending}>Bestätigen und loslegen</SubmitButton>
    </Form>
  );
}

function ConfirmButton({ onConfirm }: { onConfirm: Confirm }) {
  const confirming = useAction(onConfirm);
  return (
    <Button variant="filled" className="w-full" pending={confirming.pending} onClick={() => confirming.run()}>
      Anmeldung bestätigen
    </Button>
  );
}

function ToAcademy({ email }: LoginState) {
  return (
    <ButtonLink
      to={sessionStore.get().jwt ? routes.dashboard : routes.login}
      state={{ email } satisfies LoginState}
      variant="filled"
      className="w-full"
    >
      Zur Academy
    </ButtonLink>
  );
}

function wordsFor({ outcome, hasAccess, invited }: Result): { title: string; lead: string } {
  const next = invited
    ? 'Du bekommst gleich eine E-Mail, mit der du dein Passwort wählst.'
    : 'Logge dich wie gewohnt ein, dann kann es losgehen.';
  if (outcome !== 'unchanged') return { title: 'Du bist dabei', lead: next };
  return hasAccess
    ? { title: 'Du bist schon dabei', lead: `An deinem Zugang ändert sich nichts. ${next}` }
    : {
        title: 'Du warst schon dabei',
        lead: 'Dein Zugang dazu ist gerade nicht offen, und eine neue Anmeldung ändert das nicht. Schreib uns in der Academy unter „Support“, wenn du weitermachen möchtest.',
      };
}

const deadEnds = {
  used: { title: 'Schon bestätigt', lead: 'Deine Anmeldung ist angekommen. Du kannst dich einloggen.' },
  closed: { title: 'Gerade keine Anmeldung', lead: 'Hier kann sich im Moment leider niemand neu eintragen.' },
  taken: {
    title: 'Mit dieser Adresse geht es nicht',
    lead: 'Sie gehört einem Administrator oder ist als Benutzername vergeben. Bitte trag dich mit einer anderen ein.',
  },
  invalid: { title: 'Dieser Link gilt nicht mehr', lead: 'Trag dich einfach noch einmal ein, dann kommt ein neuer.' },
};

/** Opening the page confirms nothing, since some mail scanners run its scripts too. */
export function Confirming({ token }: { token: string }) {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [result, setResult] = useState<Result & LoginState>();
  const query = useQuery({
    queryKey: [checkSignupLink.path, token],
    queryFn: () => api(checkSignupLink, { input: { token } }),
    gcTime: 0,
  });

  const confirm: Confirm = async (fields) => {
    try {
      const answer = await api(confirmSignup, { input: { ...fields, token } });
      if (answer.session) {
        adoptSession(answer.session);
        await navigate(routes.dashboard, { replace: true });
      } else setResult({ ...answer, email: query.data?.email });
    } catch (error) {
      // An earlier attempt may have arrived without its answer. The page then says so.
      if (codeOf(error) !== 'invalid-token') throw error;
      await query.refetch();
    }
  };

  if (result)
    return <GuestPage {...wordsFor(result)}>{!result.invited && <ToAcademy email={result.email} />}</GuestPage>;
  return (
    <Loaded query={query}>
      {({ state, email, title = '' }) => {
        if (state === 'new')
          return (
            <GuestPage title="Fast geschafft" lead={`Noch dein Name und ein Passwort, dann beginnt „${title}“.`}>
              <NewcomerForm email={email} onConfirm={confirm} />
            </GuestPage>
          );
        if (state === 'known')
          return (
            <GuestPage title="Fast geschafft" lead={`Du hast bei uns schon ein Konto. „${title}“ kommt dazu.`}>
              <ConfirmButton onConfirm={confirm} />
            </GuestPage>
          );
        return (
          <GuestPage {...deadEnds[state]}>
            {state === 'used' || state === 'closed' ? (
              <ToAcademy />
            ) : (
              <ButtonLink to={pathname} variant="filled" className="w-full">
                Neu eintragen
              </ButtonLink>
            )}
          </GuestPage>
        );
      }}
    </Loaded>
  );
}
