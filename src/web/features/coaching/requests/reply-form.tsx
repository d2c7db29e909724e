import { Check, Send } from 'lucide-react';
import { useEffectEvent, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { fullName } from '../../../../common/german';
import { pathTo } from '../../../../common/paths';
import {
  acceptUpgrade,
  closeRequest,
  declineUpgrade,
  reopenRequest,
  replyToRequest,
  type CustomerRequest,
} from '../../../../contracts/coaching/requests';
import { getCustomer } from '../../../../contracts/office/customers';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { isOutage } from '../../../lib/api-error';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { refetch, useCall } from '../../../lib/queries';
import { showSaved } from '../../../lib/saving';
import { accountCalls } from '../../../lib/stale';
import { isClosedByPayment, runsUntil } from '../../../lib/term';
import { texts } from '../../../lib/texts';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { describeReceipt, showMailed } from '../../../lib/mail-receipt';
import { toast } from '../../../lib/toasts';
import { DraftNotice } from '../../../ui/draft-notice';
import { ReplyField, replyText } from '../saved-replies/reply-field';

type Decision = typeof acceptUpgrade | typeof declineUpgrade;

const REPLY_NAMES: [string, string] = ['Deine Antwort', 'Antworten'];
const OUTDATED = 'Diese Anfrage bleibt erledigt: Es gibt eine neuere, oder das Paket kommt nicht mehr infrage';

/** Accepting mails her the new package, although she cannot open it while a payment is missing or refunded. */
function ClosedAccessWarning({ id }: { id: number }) {
  const customer = useCall(getCustomer, { id }, { gcTime: 0, silent: true }).data;
  if (!isClosedByPayment(customer?.barrier)) return null;
  return (
    <Notice tone="warning">
      Der Zugang ist wegen einer fehlenden oder erstatteten Zahlung geschlossen und bleibt es auch mit dem neuen Paket.
      Öffnen kannst du ihn auf der <Link to={pathTo.customer(id)}>Kundenseite</Link>.
    </Notice>
  );
}

export function ReplyForm({ request, onClose }: { request: CustomerRequest; onClose: () => void }) {
  const { id, upgrade, pending, status } = request;
  const params = { id };
  const seen = request.messages.findLast(({ fromCoach }) => !fromCoach)?.id;
  const [asking, setAsking] = useState<'decline' | 'close'>();

  /** After a refusal the request is read again: it may be decided or withdrawn, or have a new message. */
  function showLatest(error: unknown): never {
    if (!isOutage(error)) {
      setAsking(undefined);
      void refetch(...accountCalls);
    }
    throw error;
  }

  async function answer(call: Decision | typeof replyToRequest, input: { text: string }, decided?: string) {
    const result = await api(call, { params, input: { ...input, seen } }).catch(showLatest);
    const { mail } = result;
    reply.form.reset();
    if (result.status === 'open') {
      const news = `Inzwischen hat ${request.from.firstname || request.from.username} noch etwas geschrieben.`;
      toast.notice(`${describeReceipt(mail, REPLY_NAMES).text} ${news}`);
      return refetch(...accountCalls);
    }
    await showMailed(accountCalls, mail, decided ? undefined : REPLY_NAMES, decided);
    onClose();
  }
  const reply = useCallForm({
    schema: replyText,
    defaultValues: { text: '' },
    send: (input): Promise<void> => answer(replyToRequest, input),
  });
  const draft = useDraft(`reply/${id}`, reply.form);
  const accept = useAction(() => answer(acceptUpgrade, reply.form.getValues(), 'Das Paket ist geändert.'));

  async function closeUnanswered(): Promise<void> {
    const result = await api(closeRequest, { params, input: { seen } }).catch(showLatest);
    if (result.status === 'closed') return showSaved(accountCalls, 'Die Anfrage ist erledigt').then(onClose);
    toast.notice('Diese Anfrage war nicht mehr offen');
    await refetch(...accountCalls);
  }
  const close = useAction(closeUnanswered);
  const reopen = useAction(async () => {
    const result = await api(reopenRequest, { params }).catch(showLatest);
    if (result.pending) return showSaved(accountCalls, 'Die Anfrage ist wieder offen');
    toast.error(result.status === 'closed' ? OUTDATED : 'Diese Anfrage ist inzwischen beantwortet oder entschieden');
    await refetch(...accountCalls);
  });
  const undecided = pending && upgrade;

  // A decision whose answer was lost shows in the thread once that is read again. Its text has gone with it.
  const dropSentText = useEffectEvent(() => {
    if (request.replies.at(-1)?.text === reply.form.getValues('text').trim()) reply.form.reset();
  });
  const isDecided = status === 'accepted' || status === 'declined';
  useEffect(() => {
    if (isDecided) dropSentText();
  }, [isDecided]);

  return (
    <Form onSubmit={reply.onSubmit}>
      {undecided && (
        <Notice>
          Wenn du annimmst, wechselt das Paket von {upgrade.from} zu {upgrade.to}. Der Fortschritt bleibt, und die
          Laufzeit {runsUntil(upgrade.termEnd)}. Die Bezahlung regelst du selbst.
        </Notice>
      )}
      {undecided && <ClosedAccessWarning id={request.from.id} />}
      <DraftNotice draft={draft} />
      <ReplyField
        label={undecided ? 'Deine Nachricht dazu (optional)' : 'Deine Antwort'}
        hint={`Geht mit Anrede an ${request.from.email} und steht in der Academy unter „${texts.support}“.`}
        reply={reply}
        customer={request.from}
        confidential={upgrade !== undefined}
      />
      <FormActions>
        {undecided ? (
          <>
            <Button variant="filled" icon={Check} pending={accept.pending} onClick={accept.run}>
              Annehmen
            </Button>
            <Button type="submit" pending={reply.pending}>
              Nur antworten
            </Button>
            <Button variant="quiet" onClick={() => setAsking('decline')}>
              Ablehnen
            </Button>
          </>
        ) : (
          <SubmitButton icon={Send} pending={reply.pending}>
            Antwort senden
          </SubmitButton>
        )}
        {pending && (
          <Button
            variant="quiet"
            pending={close.pending}
            onClick={upgrade || reply.unsaved ? () => setAsking('close') : close.run}
          >
            Ohne E-Mail erledigen
          </Button>
        )}
        {status === 'closed' && (
          <Button variant="quiet" pending={reopen.pending} onClick={reopen.run}>
            Wieder öffnen
          </Button>
        )}
      </FormActions>
      {asking === 'decline' && (
        <Confirmation
          title="Anfrage ablehnen?"
          onConfirm={() => answer(declineUpgrade, reply.form.getValues(), 'Die Anfrage ist abgelehnt.')}
          onClose={() => setAsking(undefined)}
        >
          <p>
            {fullName(request.from)} bekommt eine E-Mail, dass es beim bisherigen Paket bleibt. Deine Nachricht steht
            darin, wenn du eine geschrieben hast.
          </p>
        </Confirmation>
      )}
      {asking === 'close' && (
        <Confirmation title="Ohne E-Mail erledigen?" onConfirm={closeUnanswered} onClose={() => setAsking(undefined)}>
          <p>
            {fullName(request.from)} bekommt keine Nachricht{upgrade && ' und behält das bisherige Paket'}. Du kannst
            die Anfrage später wieder öffnen.
          </p>
          {reply.unsaved && (
            <Notice tone="warning">
              Dein Text wird nicht gesendet. Er bleibt eine Woche lang als Entwurf auf diesem Gerät.
            </Notice>
          )}
        </Confirmation>
      )}
    </Form>
  );
}
