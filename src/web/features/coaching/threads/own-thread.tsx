import { CheckCheck, Lock, Reply, Send } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import {
  deleteOwnMessage,
  getOwnThread,
  listOwnThreads,
  markThreadRead,
  writeInThread,
  type Closure,
  type OwnThread,
} from '../../../../contracts/coaching/threads';
import { getHome } from '../../../../contracts/office/dashboard';
import { api } from '../../../lib/api';
import { isOutage } from '../../../lib/api-error';
import { useCoach } from '../../../lib/coach';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { useInView } from '../../../lib/in-view';
import { refetch, type Stale } from '../../../lib/queries';
import { saveChange, showSaved } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextArea } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Messages } from './messages';

const ownThreadCalls: Stale = [listOwnThreads, getOwnThread];

/** Tells the server once the replies have come into view. The element that gets the returned ref holds them. */
function useMarkingRead({ id, messages, readUpTo }: OwnThread) {
  const [element, isInView] = useInView();
  const upTo = messages.findLast(({ fromCoach }) => fromCoach)?.id ?? 0;
  const isBeingRead = isInView && upTo > readUpTo;
  useEffect(() => {
    if (!isBeingRead) return;
    // Without a key, since repeating it is harmless. After a failure the reply stays new until she next sees it.
    api(markThreadRead, { params: { id }, input: { upTo }, idempotencyKey: null }).then(
      () => refetch(getHome, ...ownThreadCalls),
      () => undefined,
    );
  }, [id, upTo, isBeingRead]);
  return element;
}

function MessageForm({ id }: { id: number }) {
  const coach = useCoach();
  // Undefined until she has used the form, so that nothing takes the focus unasked.
  const [isOpen, setIsOpen] = useState<boolean>();
  const message = useCallForm({
    schema: writeInThread.input,
    defaultValues: { text: '' },
    async send(input): Promise<void> {
      await api(writeInThread, { params: { id }, input }).catch((error: unknown) => {
        if (!isOutage(error)) void refetch(...ownThreadCalls);
        throw error;
      });
      message.form.reset();
      setIsOpen(false);
      await showSaved(ownThreadCalls, 'Deine Nachricht ist gesendet');
    },
  });
  const draft = useDraft(`thread/${id}`, message.form);
  // The field and the button that opens it take each other's place, and hand over the focus.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (isOpen !== undefined) form.current?.querySelector<HTMLElement>(isOpen ? 'textarea' : 'button')?.focus();
  }, [isOpen]);
  function close(): void {
    draft.discard();
    setIsOpen(false);
  }

  return (
    <Form ref={form} onSubmit={message.onSubmit} className="gap-3!">
      <DraftNotice draft={draft} />
      {isOpen || message.unsaved ? (
        <>
          <TextArea
            label={`Deine Nachricht an ${coach.name}`}
            onFocus={() => setIsOpen(true)}
            {...message.field('text')}
          />
          <div className="flex flex-wrap gap-2">
            <Button type="submit" icon={Send} pending={message.pending}>
              Senden
            </Button>
            <Button variant="quiet" onClick={close}>
              Verwerfen
            </Button>
          </div>
        </>
      ) : (
        <Button variant="quiet" icon={Reply} className="self-start text-accent!" onClick={() => setIsOpen(true)}>
          Antworten
        </Button>
      )}
    </Form>
  );
}

function ClosedNote({ closure }: { closure: Closure }) {
  const { name } = useCoach();
  return (
    <p className="flex gap-2 px-3 text-sm text-muted">
      <Lock size={16} className="mt-0.5" />
      {closure === 'private' ? (
        <span>Dieses Gespräch siehst nur noch du. Teilst du deine Antwort wieder, sieht es auch {name}.</span>
      ) : (
        <span>
          {closure === 'no-access' ? 'Ohne laufenden Zugang' : 'In diesem Programm'} kannst du hier gerade nicht
          schreiben. Das Gespräch bleibt dir, und über den{' '}
          <Link to={routes.support} className="text-link">
            Support
          </Link>{' '}
          erreichst du uns weiterhin.
        </span>
      )}
    </p>
  );
}

const deleteMessage = (id: number) =>
  saveChange(
    api(deleteOwnMessage, { params: { id } }).catch(ignoreMissing),
    ownThreadCalls,
    'Die Nachricht ist gelöscht',
  );

/** A conversation as the customer sees it. */
export function OwnThreadView({ thread }: { thread: OwnThread }) {
  const { id, messages, closed, settled } = thread;
  const coach = useCoach();
  const element = useMarkingRead(thread);
  // What was new when she came stays marked while she reads.
  const [newAfter] = useState(thread.readUpTo);
  const isReadWithoutReply = settled && closed !== 'private' && !messages.at(-1)?.fromCoach;

  return (
    <div ref={element} className="flex flex-col gap-2 empty:hidden">
      <Messages
        thread={thread}
        customer={useUser()}
        reader="customer"
        changeNote="Danach hast du deine Antwort geändert"
        newAfter={newAfter}
        onDelete={deleteMessage}
      />
      {isReadWithoutReply && (
        <p className="flex gap-2 text-sm text-muted">
          <CheckCheck size={16} className="mt-0.5 text-done" />
          {coach.name} hat es gelesen.
        </p>
      )}
      {messages.length > 0 && (closed ? <ClosedNote closure={closed} /> : <MessageForm id={id} />)}
    </div>
  );
}
