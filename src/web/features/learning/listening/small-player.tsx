import { LoaderCircle, Moon, Pause, Play, RotateCcw, X } from 'lucide-react';
import { useEffect } from 'react';
import { Link } from 'react-router';
import { pathTo } from '../../../../common/paths';
import { listRecordings } from '../../../../contracts/content/recordings';
import { formatMinutes } from '../../../lib/formats';
import { usePlayhead } from '../../../lib/playhead';
import { useCall } from '../../../lib/queries';
import { useUser } from '../../../lib/session';
import { soundElement, stopListening } from '../../../lib/sound';
import { useStore } from '../../../lib/store';
import { toast } from '../../../lib/toasts';
import { Button, IconButton } from '../../../ui/button';
import { Poster } from '../../../ui/poster';
import { SKIP_SECONDS, skip } from '../player/lock-screen';
import type { PlayerState } from '../player/use-player-param';
import { GONE, listening, pause, resume, type Listening, type Track } from './listening';
import { stepOf } from './next-lesson';
import { sleepTimer } from './sleep-timer';
import { UndoLine } from './undo-line';
import { useOnward } from './use-onward';

const OPENING: PlayerState = { openedHere: true, leavesSound: true };

function Outlook({ videoId }: { videoId: number }) {
  const onward = useOnward(videoId);
  if (!onward) return null;
  return (
    <div className="flex items-center gap-3 border-b border-outline/50 py-2 pr-2">
      <p role="status" className="line-clamp-3 min-w-0 grow text-sm leading-tight">
        {onward.upNext && <span className="block text-tiny text-muted">Als Nächstes: </span>}
        {onward.text}
      </p>
      {onward.label && (
        <Button
          variant="filled"
          className="max-w-[55%] shrink-0 text-sm max-xs:max-w-30"
          pending={onward.pending}
          onClick={onward.run}
        >
          {onward.label}
        </Button>
      )}
    </div>
  );
}

/** The server refuses the position of a recording that was hidden, and the list is then read again. */
function useStopWithRecording({ watchable: { kind, id } }: Track): void {
  const { data, isFetching } = useCall(listRecordings, undefined, { enabled: kind === 'recordings', silent: true });
  const isGone = kind === 'recordings' && !isFetching && data?.every((recording) => recording.id !== id);
  useEffect(() => {
    if (!isGone) return;
    stopListening();
    toast.notice(GONE);
  }, [isGone]);
}

function Status({ track: { playhead, source, startAt }, phase, hasFailed }: Listening) {
  const { duration } = source;
  const timeLeft = usePlayhead(
    playhead,
    (seconds = startAt) => duration && `Noch ${formatMinutes(duration - seconds)}`,
  );
  if (hasFailed) return source.lost ? 'Nicht abspielbar' : 'Wartet auf Verbindung';
  if (phase === 'continuing') return 'Gleich geht es weiter';
  return phase === 'ended' ? 'Zu Ende gehört' : timeLeft;
}

function Bar(now: Listening) {
  const { track, phase } = now;
  const { watchable, title, source, seed } = track;
  const step = stepOf(useUser(), watchable.kind === 'videos' ? watchable.id : 0);
  const hasTimer = useStore(sleepTimer) !== undefined;
  useStopWithRecording(track);
  const isRunning = phase === 'playing' || phase === 'continuing';
  const Icon = { playing: Pause, continuing: LoaderCircle, paused: Play, ended: Play }[phase];

  return (
    <section
      aria-label="Kleiner Player"
      className="animate-rise border-t border-hairline bg-sunken pr-1 pl-3 sm:px-6 lg:px-10"
    >
      {step && <UndoLine isBrief videoId={watchable.id} className="border-b border-outline/50" />}
      {track.onNext && phase === 'ended' && <Outlook videoId={watchable.id} />}
      <div className="flex h-15 items-center">
        <Link
          to={step ? pathTo.listening(step.module.id, watchable.id) : pathTo.recordingPlayer(watchable.id)}
          state={OPENING}
          className="flex min-h-11 min-w-0 grow items-center gap-3 rounded-control"
        >
          <span className="relative size-11 shrink-0 overflow-hidden rounded-lg max-xs:hidden">
            <Poster url={source.poster} seed={seed} />
          </span>
          <span className="min-w-0 leading-snug">
            <span className="block truncate font-semibold">{title}</span>{' '}
            <span className="flex items-center gap-1.5 text-sm text-muted">
              <Status {...now} />
              {hasTimer && <Moon size={14} role="img" aria-label="Schlaftimer läuft" />}
            </span>
          </span>
        </Link>
        <IconButton
          icon={RotateCcw}
          label={`${SKIP_SECONDS} Sekunden zurück`}
          className="text-ink!"
          onClick={() => skip(soundElement(), -SKIP_SECONDS)}
        />
        <button
          type="button"
          aria-label={isRunning ? 'Anhalten' : 'Abspielen'}
          className="grid size-11 shrink-0 place-items-center rounded-full bg-accent text-on-fill transition hover:bg-accent/90"
          onClick={isRunning ? pause : resume}
        >
          <Icon size={20} className={phase === 'continuing' ? 'animate-spin' : undefined} />
        </button>
        <IconButton icon={X} label="Hören beenden" onClick={stopListening} />
      </div>
    </section>
  );
}

/** Shows what she is listening to while she moves around the app. */
export function SmallPlayer() {
  const now = useStore(listening);
  return now && <Bar {...now} />;
}
