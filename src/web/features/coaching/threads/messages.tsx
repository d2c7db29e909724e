import { clsx } from 'clsx';
import { PencilLine, Trash2 } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { dayOf, daysBetween } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import type { ThreadMessage } from '../../../../contracts/coaching/messages';
import type { PersonRef } from '../../../../contracts/fields';
import { useCoach } from '../../../lib/coach';
import { formatMoment, formatTime } from '../../../lib/formats';
import { Avatar } from '../../../ui/avatar';
import { Badge } from '../../../ui/badge';
import { IconButton } from '../../../ui/button';
import { CoachPortrait } from '../../../ui/coach-chip';
import { Confirmation } from '../../../ui/confirmation';

export function formatRecent(time: string): string {
  const daysAgo = daysBetween(dayOf(time), dayOf(Date.now()));
  if (daysAgo <= 0) return `heute, ${formatTime(time)}`;
  return daysAgo === 1 ? 'gestern' : formatDay(dayOf(time));
}

function Portrait({ message: { fromCoach, author }, customer }: { message: ThreadMessage; customer: PersonRef }) {
  if (!fromCoach) return <Avatar person={customer} url={customer.avatar.url} />;
  return author ? <Avatar person={{ firstname: author, lastname: '', username: author }} url="" /> : <CoachPortrait />;
}

interface MessageProps {
  message: ThreadMessage;
  customer: PersonRef;
  author: string;
  isNew: boolean;
  actions: ReactNode;
  children: ReactNode;
}

function Message({ message, customer, author, isNew, actions, children }: MessageProps) {
  const { text, createdAt, fromCoach } = message;
  return (
    <li className={clsx('rounded-control p-3', fromCoach ? 'bg-page' : 'border border-hairline')}>
      <div className="flex items-center gap-2.5 *:first:size-8">
        <Portrait message={message} customer={customer} />
        <p className="min-w-0 flex-1 text-sm text-muted">
          <span className="font-semibold text-ink">{author}</span> ·{' '}
          <time dateTime={createdAt} title={formatMoment(createdAt)}>
            {formatRecent(createdAt)}
          </time>
        </p>
        {isNew && <Badge tone="accent">Neu</Badge>}
        <div className="-m-2 flex empty:hidden">{actions}</div>
      </div>
      <div className="mt-1.5 flex flex-col gap-2 xs:pl-10.5">
        {text && <p className="wrap-anywhere whitespace-pre-line">{text}</p>}
        {children}
      </div>
    </li>
  );
}

interface MessagesProps {
  label?: string;
  thread: { messages: ThreadMessage[]; changedAt?: string };
  customer: PersonRef;
  reader: 'coach' | 'customer';
  /** Says that the subject was changed. It stands between the messages, at its time. */
  changeNote?: string;
  /** Which of the other side's messages are marked as new. */
  isNew?: (id: number) => boolean;
  /** With it, each side can delete its own messages. */
  onDelete?: (id: number) => Promise<unknown>;
  /** A further button on each message of the reader's own side. */
  ownAction?: (message: ThreadMessage) => ReactNode;
  below?: (message: ThreadMessage) => ReactNode;
}

/** The messages of a conversation, whatever it is about. */
export function Messages(props: MessagesProps) {
  const { label = 'Gespräch', thread, customer, reader, changeNote, isNew, onDelete, ownAction, below } = props;
  const { messages, changedAt } = thread;
  const coach = useCoach();
  const [deleting, setDeleting] = useState<number>();
  const lastBeforeChange = changedAt && messages.findLast(({ createdAt }) => createdAt < changedAt);
  const customerName = reader === 'customer' ? 'Du' : customer.firstname || customer.username;
  if (messages.length === 0) return null;

  return (
    <>
      <ol aria-label={label} className="flex flex-col gap-2">
        {messages.map((message) => {
          const isOwn = message.fromCoach === (reader === 'coach');
          return (
            <Fragment key={message.id}>
              <Message
                message={message}
                customer={customer}
                author={message.fromCoach ? (message.author ?? coach.name) : customerName}
                isNew={!isOwn && isNew?.(message.id) === true}
                actions={
                  isOwn && (
                    <>
                      {ownAction?.(message)}
                      {onDelete && (
                        <IconButton icon={Trash2} label="Nachricht löschen" onClick={() => setDeleting(message.id)} />
                      )}
                    </>
                  )
                }
              >
                {below?.(message)}
              </Message>
              {changedAt && message === lastBeforeChange && (
                <li className="flex gap-2 px-3 text-sm text-muted">
                  <PencilLine size={16} className="mt-0.5" />
                  <span>
                    {changeNote} · {formatRecent(changedAt)}
                  </span>
                </li>
              )}
            </Fragment>
          );
        })}
      </ol>
      {deleting && onDelete && (
        <Confirmation
          title="Nachricht löschen?"
          onConfirm={() => onDelete(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <p>Sie verschwindet für euch beide und lässt sich nicht zurückholen. Vielleicht wurde sie schon gelesen.</p>
        </Confirmation>
      )}
    </>
  );
}
