import { CheckCheck, Lock } from 'lucide-react';
import { useEffect, useState } from 'react';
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
import { useCoach } from '../../../lib/coach';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { useInView } from '../../../lib/in-view';
import { refetch, type Stale } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { MessageForm } from './message-form';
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
        isNew={(messageId) => messageId > newAfter}
        onDelete={deleteMessage}
      />
      {isReadWithoutReply && (
        <p className="flex gap-2 text-sm text-muted">
          <CheckCheck size={16} className="mt-0.5 text-done" />
          {coach.name} hat es gelesen.
        </p>
      )}
      {messages.length > 0 &&
        (closed ? (
          <ClosedNote closure={closed} />
        ) : (
          <MessageForm
            draftName={`thread/${id}`}
            label={`Deine Nachricht an ${coach.name}`}
            schema={writeInThread.input}
            send={({ text }) => api(writeInThread, { params: { id }, input: { text } })}
            stale={ownThreadCalls}
          />
        ))}
    </div>
  );
}
