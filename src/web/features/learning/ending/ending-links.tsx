import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import { programmesOf } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { CoachPortrait } from '../../../ui/coach-chip';
import { useCoach } from '../../../lib/coach';
import { pathToEnding } from './links';
import { useEndings } from './use-endings';
import { nextOpening } from '../course/opening';

/** On her start page. Feedback on a programme that she has left is linked too, so that she can always take it back. */
export function EndingLinks() {
  const user = useUser();
  const coach = useCoach();
  const elsewhere = programmesOf(user).slice(1);
  // With nothing left to do, the large card above leads to her ending.
  const isLinkedAbove = !user.barrier && !user.nextVideo && !nextOpening(user);
  const shown = useEndings()
    .filter(({ programmeId }) => !elsewhere.some(({ pack }) => pack.programmeId === programmeId))
    .filter(({ programmeId, finished }) => !(finished && isLinkedAbove && programmeId === user.pack.programmeId));
  return shown.map(({ programmeId, finished }) => (
    <Link
      key={programmeId}
      to={pathToEnding(programmeId)}
      className="flex items-center gap-3.5 card px-5 py-4 transition hover:border-outline"
    >
      <CoachPortrait />
      <span className="min-w-0 grow">
        <span className="block font-semibold">{finished ? 'Dein Abschluss' : 'Deine Rückmeldung'}</span>{' '}
        <span className="block text-sm text-muted">
          {finished ? `Ein paar Worte von ${coach.name} und dein Rückblick` : 'Ansehen, ändern oder zurücknehmen'}
        </span>
      </span>
      <ChevronRight size={20} className="shrink-0 text-muted" />
    </Link>
  ));
}
