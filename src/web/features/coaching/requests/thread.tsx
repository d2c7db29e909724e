import { clsx } from 'clsx';
import type { CustomerRequest } from '../../../../contracts/coaching/requests';
import { useCoach } from '../../../lib/coach';
import { formatMoment } from '../../../lib/formats';
import { CoachPortrait } from '../../../ui/coach-chip';

function ThreadMessage({
  author,
  sentAt,
  text,
  isReply,
}: {
  author: string;
  sentAt: string;
  text: string;
  isReply?: boolean;
}) {
  const hasPortrait = useCoach().portrait !== undefined;
  return (
    <li className={clsx('flex gap-3 rounded-control px-4 py-3', isReply ? 'ml-5 bg-done-tint' : 'mr-5 bg-page')}>
      {isReply && hasPortrait && <CoachPortrait />}
      <div className="min-w-0">
        <p className="text-sm text-muted">
          <span className="font-semibold text-ink">{author}</span> · {formatMoment(sentAt)}
        </p>
        <p className="whitespace-pre-line">{text}</p>
      </div>
    </li>
  );
}

export function Thread({
  request,
  customerName,
  coachName,
}: {
  request: CustomerRequest;
  customerName: string;
  coachName: string;
}) {
  return (
    <ol aria-label="Verlauf" className="flex flex-col gap-2">
      <ThreadMessage
        author={customerName}
        sentAt={request.createdAt}
        text={request.message || `${request.theme} angefragt.`}
      />
      {request.replies.map(({ id, createdAt, text }) => (
        <ThreadMessage key={id} author={coachName} sentAt={createdAt} text={text} isReply />
      ))}
    </ol>
  );
}
