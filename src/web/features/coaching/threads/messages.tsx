import { clsx } from 'clsx';
import { PencilLine, Trash2 } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { dayOf, daysBetween } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import type { Thread, ThreadMessage } from '../../../../contracts/coaching/threads';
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

interface MessageProps {
  message: ThreadMessage;
  author: string;
  portrait: ReactNode;
  isNew: boolean;
  onDelete: (() => void) | undefined;
}

function Message({ message: { text, createdAt, fromCoach }, author, portrait, isNew, onDelete }: MessageProps) {
  return (
    <li className={clsx('rounded-control p-3', fromCoach ? 'bg-page' : 'border border-hairline')}>
      <div className="flex items-center gap-2.5 *:first:size-8">
        {portrait}
        <p className="min-w-0 flex-1 text-sm text-muted">
          <span className="font-semibold text-ink">{author}</span> ·{' '}
          <time dateTime={createdAt} title={formatMoment(createdAt)}>
            {formatRecent(createdAt)}
          </time>
        </p>
        {isNew && <Badge tone="accent">Neu</Badge>}
        {onDelete && <IconButton icon={Trash2} label="Nachricht löschen" className="-m-2" onClick={onDelete} />}
      </div>
      <p className="mt-1.5 wrap-anywhere whitespace-pre-line xs:pl-10.5">{text}</p>
    </li>
  );
}

interface MessagesProps {
  thread: Thread;
  customer: PersonRef;
  reader: 'coach' | 'customer';
  /** Says that the subject was changed. It stands between the messages, at its time. */
  changeNote: string;
  /** The other side's messages with a higher id are marked as new. */
  newAfter?: number;
  onDelete: (id: number) => Promise<unknown>;
}

/** The messages of a conversation, whatever it is about. Each side can delete its own. */
export function Messages({ thread, customer, reader, changeNote, newAfter = Infinity, onDelete }: MessagesProps) {
  const { messages, changedAt } = thread;
  const coach = useCoach();
  const [deleting, setDeleting] = useState<number>();
  const lastBeforeChange = changedAt && messages.findLast(({ createdAt }) => createdAt < changedAt);
  const customerName = reader === 'customer' ? 'Du' : customer.firstname || customer.username;
  if (messages.length === 0) return null;

  return (
    <>
      <ol aria-label="Gespräch" className="flex flex-col gap-2">
        {messages.map((message) => {
          const isOwn = message.fromCoach === (reader === 'coach');
          return (
            <Fragment key={message.id}>
              <Message
                message={message}
                author={message.fromCoach ? coach.name : customerName}
                portrait={
                  message.fromCoach ? <CoachPortrait /> : <Avatar person={customer} url={customer.avatar.url} />
                }
                isNew={!isOwn && message.id > newAfter}
                onDelete={isOwn ? () => setDeleting(message.id) : undefined}
              />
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
      {deleting && (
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
