import { Search, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { SIGNUP_LIFETIME_DAYS } from '../../../../contracts/connections/signup';
import {
  eraseSignup,
  findSignups,
  listSignupOffers,
  type WaitingSignup,
} from '../../../../contracts/connections/signup-pages';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { formatMoment } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import { saveChange } from '../../../lib/saving';
import { mailCalls } from '../../../lib/stale';
import { Button, IconButton } from '../../../ui/button';
import { TextField, verbatim } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { Popup } from '../../../ui/modal';
import { NoRows, Rows } from '../../../ui/rows';

function SignupSearch() {
  const [found, setFound] = useState<{ query: string; signups: WaitingSignup[] }>();
  const search = async (input: { query: string }) => setFound({ ...input, signups: await api(findSignups, { input }) });
  const { field, onSubmit, pending } = useCallForm({
    schema: findSignups.input,
    defaultValues: { query: '' },
    send: search,
  });
  const erase = useAction(async (id: number, query: string) => {
    const erased = api(eraseSignup, { params: { id } });
    await saveChange(erased, [listSignupOffers, ...mailCalls], 'Die Daten sind gelöscht');
    await search({ query });
  });
  return (
    <>
      <Form onSubmit={onSubmit} autoComplete="off" className="gap-3!">
        <TextField label="E-Mail-Adresse oder ein Teil davon" {...verbatim} {...field('query')} />
        <SubmitButton icon={Search} pending={pending}>
          Suchen
        </SubmitButton>
      </Form>
      <div aria-live="polite" className="not-empty:mt-4">
        {found?.signups.length === 0 && (
          <NoRows>Dazu wartet keine Anmeldung. Wer bestätigt hat, steht bei deinen Kunden.</NoRows>
        )}
        {found && found.signups.length > 0 && (
          <Rows aria-label="Unbestätigte Anmeldungen">
            {found.signups.map(({ id, email, requestedAt, consent }) => (
              <li key={id} className="flex items-start gap-2 py-3">
                <div className="min-w-0 grow wrap-anywhere">
                  <p className="font-semibold">{email}</p>{' '}
                  <p className="text-sm text-muted">
                    {formatMoment(requestedAt)} · {consent}
                  </p>
                </div>
                <IconButton icon={Trash2} label={`${email} löschen`} onClick={() => erase.run(id, found.query)} />
              </li>
            ))}
          </Rows>
        )}
      </div>
    </>
  );
}

/** Access requests and erasure for people who have used a sign-up form and not confirmed. */
export function WaitingSignups() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        Unbestätigte suchen
      </Button>
      {isOpen && (
        <Popup
          title="Unbestätigte Anmeldungen"
          lead={`Sie werden nach ${SIGNUP_LIFETIME_DAYS} Tagen von selbst gelöscht. Bittet jemand vorher um Auskunft oder Löschung, findest du hier, was gespeichert ist.`}
          onClose={() => setOpen(false)}
        >
          <SignupSearch />
        </Popup>
      )}
    </>
  );
}
