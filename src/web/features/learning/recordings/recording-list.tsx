import { Check, Clapperboard, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAY_MILLISECONDS } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import type { Recording } from '../../../../contracts/content/recordings';
import { formatMinutes } from '../../../lib/formats';
import { useNewOnArrival } from '../../../lib/new-on-arrival';
import { useOwnCalls } from '../../../lib/own-calls';
import { Badge } from '../../../ui/badge';
import { NewDot } from '../../../ui/new-dot';
import { Poster } from '../../../ui/poster';
import { EmptyState } from '../../../ui/states';

const WEEK_MILLISECONDS = 7 * DAY_MILLISECONDS;
/** A recording counts as watched from this share on, because a call's last minutes are goodbyes. */
const WATCHED_SHARE = 0.95;

/** Seeds the placeholder `Landscape` by week, so that weekly recordings look different. */
export const seedOf = ({ date }: Recording): number => Math.abs(Math.floor(Date.parse(date) / WEEK_MILLISECONDS));

type ListedRecording = Recording & { seconds: number };

const isWatched = ({ seconds, duration = Infinity }: ListedRecording) => seconds >= duration * WATCHED_SHARE;

function lengthNote(recording: ListedRecording): string {
  const { seconds, duration } = recording;
  if (duration === undefined) return '';
  if (isWatched(recording)) return ' · Angesehen';
  return ` · ${seconds > 0 ? 'Noch ' : ''}${formatMinutes(duration - seconds)}`;
}

interface RecordingListProps {
  recordings: ListedRecording[];
  onPlay: (id: number) => void;
  /** The coach's tools: `action` is rendered beside a recording, and `status` below it. */
  action?: (recording: Recording) => ReactNode;
  status?: (recording: Recording) => ReactNode;
}

export function RecordingList({ recordings, onPlay, action, status }: RecordingListProps) {
  const { hasCalls } = useOwnCalls();
  const newIds = useNewOnArrival('recording', recordings);
  if (recordings.length === 0) {
    return (
      <EmptyState icon={Clapperboard} title="Noch keine Aufzeichnungen">
        {hasCalls && 'Nach dem nächsten Gruppencall findest du sie hier.'}
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Aufzeichnungen" className="divide-y divide-hairline card px-4 sm:px-6">
      {recordings.map((recording) => (
        <li key={recording.id} className="py-3.5">
          <div className="flex items-center gap-2">
            <button
              type="button"
              disabled={!recording.url}
              className="group flex min-w-0 grow items-center gap-4 rounded-control text-left"
              onClick={() => onPlay(recording.id)}
            >
              <span className="relative grid h-15 w-22 shrink-0 place-items-center overflow-hidden rounded-control max-xs:w-15 sm:h-18 sm:w-32">
                <Poster url={recording.poster} seed={seedOf(recording)} />
                <span className="relative grid size-9 place-items-center rounded-full bg-card text-accent transition group-hover:scale-110 group-disabled:hidden">
                  {isWatched(recording) ? (
                    <Check size={16} className="text-done" />
                  ) : (
                    <Play size={16} className="ml-0.5" />
                  )}
                </span>
              </span>
              <span className="min-w-0">
                <span className="block leading-snug font-semibold hyphens-auto">
                  {recording.title} {recording.hidden && <Badge tone="warning">Verborgen</Badge>}
                  {newIds.includes(recording.id) && <NewDot />}
                </span>{' '}
                <span className="text-sm text-muted">
                  {formatDay(recording.date)}
                  {lengthNote(recording)}
                </span>
              </span>
            </button>
            {action?.(recording)}
          </div>
          {status?.(recording)}
        </li>
      ))}
    </ul>
  );
}
