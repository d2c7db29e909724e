import { clsx } from 'clsx';
import { fullName } from '../../../../common/german';
import type { ThreadRow, ThreadState } from '../../../../contracts/coaching/threads';
import { Avatar } from '../../../ui/avatar';
import { Badge } from '../../../ui/badge';
import { Rows } from '../../../ui/rows';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { formatRecent } from './messages';

const states = {
  shared: { label: 'Neu geteilt', tone: 'accent' },
  message: { label: 'Neue Nachricht', tone: 'accent' },
  changed: { label: 'Geändert', tone: 'warning' },
  answered: { label: 'Beantwortet', tone: 'done' },
  read: { label: 'Gelesen', tone: 'neutral' },
} as const;

export function ThreadBadge({ state }: { state: ThreadState }) {
  return <Badge tone={states[state].tone}>{states[state].label}</Badge>;
}

interface ThreadRowsProps {
  label: string;
  threads: ThreadRow[];
  firstShown: number;
  /** Hides the customer's name and avatar, for use on her own page. */
  withoutSender?: boolean;
  onOpen: (id: number) => void;
}

export function ThreadRows({ label, threads, firstShown, withoutSender, onOpen }: ThreadRowsProps) {
  const { list, shown, showRest } = useFirstFew(label, threads, firstShown);
  return (
    <>
      <Rows ref={list} aria-label={label}>
        {shown.map(({ id, from, title, place, excerpt, state, activeAt }) => (
          <li key={id}>
            <button
              type="button"
              className="group flex w-full flex-wrap items-center gap-x-3.5 gap-y-1 rounded-md py-3 text-left"
              onClick={() => onOpen(id)}
            >
              {!withoutSender && <Avatar person={from} url={from.avatar.url} />}
              <span className="min-w-0 flex-1 basis-48">
                <span className="block truncate font-semibold group-hover:underline">{title}</span>{' '}
                <span className="line-clamp-2 text-compact wrap-anywhere">{excerpt}</span>{' '}
                <span className="block truncate text-sm text-muted">
                  {[!withoutSender && fullName(from), formatRecent(activeAt), place].filter(Boolean).join(' · ')}
                </span>
              </span>{' '}
              <span className={clsx('max-sm:basis-full', !withoutSender && 'max-sm:pl-13.5')}>
                <ThreadBadge state={state} />
              </span>
            </button>
          </li>
        ))}
      </Rows>
      <ShowMore onClick={showRest}>{threads.length - shown.length} mehr anzeigen</ShowMore>
    </>
  );
}
