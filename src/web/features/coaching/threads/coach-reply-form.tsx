import { CheckCheck, Send } from 'lucide-react';
import {
  reopenThread,
  replyInThread,
  settleThread,
  type CoachThread,
  type ThreadOutcome,
} from '../../../../contracts/coaching/threads';
import type { MailReceipt } from '../../../../contracts/messaging/mail';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { describeReceipt } from '../../../lib/mail-receipt';
import { refetch } from '../../../lib/queries';
import { rereadIfRefused, saveChange } from '../../../lib/saving';
import { threadCalls } from '../../../lib/stale';
import { toast } from '../../../lib/toasts';
import { Button } from '../../../ui/button';
import { DraftNotice } from '../../../ui/draft-notice';
import { Form, FormActions, SubmitButton } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { ReplyField, replyText } from '../saved-replies/reply-field';

/** She may have taken the thread back. */
const showLatest = rereadIfRefused(threadCalls);

interface CoachReplyFormProps {
  thread: CoachThread;
  /** Gets the same customer's next waiting thread, if she has one. */
  onDone: (nextId: number | undefined) => void;
}

export function CoachReplyForm({ thread, onDone }: CoachReplyFormProps) {
  const { id, from, waiting, closed, revision: seen } = thread;
  const params = { id };
  const name = from.firstname || from.username;

  async function finish(outcome: ThreadOutcome, done: string, mail?: MailReceipt): Promise<void> {
    const receipt = mail?.queued ? describeReceipt(mail, ['Die E-Mail dazu', 'E-Mails']) : undefined;
    const mailTrouble = receipt?.tone === 'warning' && receipt.text;
    const sentences = outcome.waiting
      ? [mail && done, `Inzwischen ist hier etwas Neues von ${name} dazugekommen.`]
      : [done, outcome.nextId && `Hier ist das Nächste von ${name}.`];
    toast[outcome.waiting || mailTrouble ? 'notice' : 'success']([...sentences, mailTrouble].filter(Boolean).join(' '));
    await refetch(...threadCalls);
    if (!outcome.waiting) onDone(outcome.nextId);
  }

  const reply = useCallForm({
    schema: replyText,
    defaultValues: { text: '' },
    async send({ text }): Promise<void> {
      const outcome = await api(replyInThread, { params, input: { text, seen } }).catch(showLatest);
      reply.form.reset();
      await finish(outcome, 'Deine Antwort ist gesendet.', outcome.mail);
    },
  });
  const draft = useDraft(`thread-reply/${id}`, reply.form);
  const settle = useAction(async () =>
    finish(await api(settleThread, { params, input: { seen } }).catch(showLatest), 'Als gelesen markiert.'),
  );
  const reopen = useAction(() =>
    saveChange(api(reopenThread, { params }).catch(showLatest), threadCalls, 'Das Gespräch wartet wieder auf dich'),
  );

  return (
    <Form onSubmit={reply.onSubmit}>
      {closed && (
        <Notice>
          {closed === 'no-access'
            ? 'Der Zugang ist gerade geschlossen.'
            : 'In diesem Programm ist das Teilen ausgeschaltet.'}{' '}
          {name} kann deine Antwort lesen, aber hier nicht zurückschreiben.
        </Notice>
      )}
      <DraftNotice draft={draft} />
      <ReplyField
        label="Deine Antwort"
        hint={`${name} liest sie in der Academy. Die E-Mail dazu verrät nichts vom Inhalt.${waiting ? ` Auch wenn du nur als gelesen markierst, sieht ${name} das.` : ''}`}
        reply={reply}
        customer={from}
        confidential
      />
      <FormActions>
        <SubmitButton icon={Send} pending={reply.pending}>
          Antwort senden
        </SubmitButton>
        {!reply.unsaved &&
          (waiting ? (
            <Button variant="quiet" icon={CheckCheck} pending={settle.pending} onClick={settle.run}>
              Als gelesen markieren
            </Button>
          ) : (
            <Button variant="quiet" pending={reopen.pending} onClick={reopen.run}>
              Wieder öffnen
            </Button>
          ))}
      </FormActions>
    </Form>
  );
}
