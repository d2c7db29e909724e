import { ChevronRight } from 'lucide-react';
import { getHome } from '../../../../contracts/office/dashboard';
import { useCoach } from '../../../lib/coach';
import { lazyPart } from '../../../lib/lazy';
import { useCall } from '../../../lib/queries';
import { CoachPortrait } from '../../../ui/coach-chip';
import { useThreadParameter } from './use-thread-parameter';

const OwnThreadPopup = lazyPart(async () => (await import('./own-thread-popup')).OwnThreadPopup);

/** Further ones move up as she reads these. */
const MOST_SHOWN = 3;

/** The replies that she has not seen, on her start page, and the conversation that a mail's link opens. */
export function NewReplies() {
  const replies = useCall(getHome).data?.replies ?? [];
  const coach = useCoach();
  const [openId, open] = useThreadParameter();
  return (
    <>
      {replies.length > 0 && (
        <div className="card px-4 sm:px-6">
          <ul aria-label="Neue Antworten" className="divide-y divide-hairline">
            {replies.slice(0, MOST_SHOWN).map(({ threadId, title, excerpt }) => (
              <li key={threadId}>
                <button
                  type="button"
                  className="group flex w-full items-center gap-3.5 rounded-md py-4 text-left"
                  onClick={() => open(threadId)}
                >
                  <CoachPortrait />
                  <span className="min-w-0 flex-1">
                    <span className="block font-semibold group-hover:underline">{coach.name} hat dir geantwortet</span>{' '}
                    {replies.length > 1 && <span className="block truncate text-sm">{title} </span>}
                    <span className="block truncate text-sm text-muted">„{excerpt}“</span>
                  </span>
                  <ChevronRight size={20} />
                </button>
              </li>
            ))}
          </ul>
          {replies.length > MOST_SHOWN && (
            <p className="border-t border-hairline py-3 text-sm text-muted">
              Danach noch {replies.length - MOST_SHOWN} weitere.
            </p>
          )}
        </div>
      )}
      {openId && <OwnThreadPopup key={openId} id={openId} onClose={() => open()} />}
    </>
  );
}
