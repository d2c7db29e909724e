import { Calendar, ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import { useUnseen } from '../../../lib/news';
import { useOwnCalls } from '../../../lib/own-calls';
import { NewDot } from '../../../ui/new-dot';

export function RecordingsBlock() {
  const hasNew = useUnseen('recording').length > 0;
  if (!useOwnCalls().hasRecordings) return null;
  return (
    <Link to={routes.recordings} className="flex items-center gap-4 card p-4 transition hover:border-outline sm:px-5">
      <span className="grid size-11 shrink-0 place-items-center rounded-full bg-done-tint text-done">
        <Calendar size={22} />
      </span>
      <div className="min-w-0 grow">
        <h2 className="text-lg sm:text-xl">Gruppencalls{hasNew && <NewDot className="ml-2 align-middle" />}</h2>
        <p className="text-sm text-muted">Alle Aufzeichnungen zum Nachschauen</p>
      </div>
      <ChevronRight size={20} className="text-muted" />
    </Link>
  );
}
