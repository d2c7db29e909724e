import { clsx } from 'clsx';
import { fullName } from '../../../../common/german';
import type { CustomerRequest } from '../../../../contracts/coaching/requests';
import { formatMoment } from '../../../lib/formats';
import { Avatar } from '../../../ui/avatar';
import { Rows } from '../../../ui/rows';
import { ReplyDeadline } from './reply-deadline';
import { RequestState } from './request-state';

interface RequestRowsProps {
  label: string;
  requests: CustomerRequest[];
  /** Hides the sender's name and avatar, for use on her own customer page. */
  withoutSender?: boolean;
  onOpen: (id: number) => void;
}

/** The customer's last message, which is what the request is now about. */
function lastWords({ messages }: CustomerRequest): string[] {
  const last = messages.findLast(({ fromCoach }) => !fromCoach);
  return last ? [formatMoment(last.createdAt), last.text.slice(0, 120) || (last.screenshots ? 'Screenshot' : '')] : [];
}

export function RequestRows({ label, requests, withoutSender, onOpen }: RequestRowsProps) {
  return (
    <Rows aria-label={label}>
      {requests.map((request) => (
        <li key={request.id}>
          <button
            type="button"
            className="group flex w-full flex-wrap items-center gap-x-3.5 gap-y-1 rounded-md py-3 text-left"
            onClick={() => onOpen(request.id)}
          >
            {!withoutSender && <Avatar person={request.from} url={request.from.avatar.url} />}
            <span className="min-w-0 flex-1 basis-48">
              <span className="block truncate font-semibold group-hover:underline">{request.theme}</span>{' '}
              <span className="block truncate text-sm text-muted">
                {[!withoutSender && fullName(request.from), ...lastWords(request)].filter(Boolean).join(' · ')}
              </span>
            </span>{' '}
            <span className={clsx(!withoutSender && 'max-sm:ml-13.5')}>
              {request.status === 'open' ? <ReplyDeadline request={request} /> : <RequestState request={request} />}
            </span>
          </button>
        </li>
      ))}
    </Rows>
  );
}
