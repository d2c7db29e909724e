import { clsx } from 'clsx';
import { Hourglass, Lock } from 'lucide-react';
import { useLocation, useMatch, useNavigate } from 'react-router';
import { PROGRAMME_PARAMETER, routes } from '../../common/paths';
import type { ProgrammeView } from '../../contracts/learning/session';
import { chooseProgramme } from '../lib/programme-choice';
import { programmesOf } from '../lib/programmes';
import { sessionStore, useUser } from '../lib/session';
import { profilePaths } from './menu-items';

function centre(button: HTMLButtonElement | null): void {
  const row = button?.parentElement;
  if (row) row.scrollLeft = button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2;
}

/** These pages are the same in all her programmes, so a choice there would seem to do nothing. */
const sharedPaths = [routes.groupCalls, routes.recordings, ...profilePaths, routes.support];

export function ProgrammeSwitcher() {
  const user = useUser();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const isInModule = useMatch(routes.moduleVideos) !== null;

  function switchTo(programme: ProgrammeView): void {
    chooseProgramme(user.id, programme);
    // An address that names a programme would hold her in it.
    if (isInModule) void navigate(routes.modules);
    else if (new URLSearchParams(search).has(PROGRAMME_PARAMETER)) void navigate(pathname, { replace: true });
  }

  if (sharedPaths.includes(pathname)) return null;
  return (
    <nav
      aria-label="Deine Programme"
      className="relative flex gap-2 overflow-x-auto border-b border-hairline gutter py-2"
    >
      {/* The stored user lists them in the coach's order, whichever is chosen. */}
      {programmesOf(sessionStore.get().user ?? user).map((programme) => {
        const { pack, barrier, programmeName } = programme;
        const isChosen = pack.programmeId === user.pack.programmeId;
        const [Icon, state] = barrier === 'not-started' ? [Hourglass, 'beginnt bald'] : [Lock, 'kein Zugang'];
        return (
          <button
            key={pack.programmeId}
            ref={isChosen ? centre : undefined}
            type="button"
            aria-current={isChosen}
            className={clsx(
              'flex min-h-11 shrink-0 items-center gap-1.5 rounded-full border px-3.5 text-sm font-semibold transition',
              isChosen ? 'border-accent bg-accent text-on-fill' : 'border-outline bg-card hover:bg-sunken',
            )}
            onClick={() => isChosen || switchTo(programme)}
          >
            {barrier && <Icon size={14} />}
            <span className="max-w-56 truncate">{programmeName}</span>
            {barrier && <span className="sr-only">({state})</span>}
          </button>
        );
      })}
    </nav>
  );
}
