import { clsx } from 'clsx';
import { CircleCheck, X } from 'lucide-react';
import { useAction } from '../../../lib/actions';
import { useUser } from '../../../lib/session';
import { useStore } from '../../../lib/store';
import { IconButton } from '../../../ui/button';
import { useEntries } from '../outbox/entries';
import { latestProgress } from '../outbox/order';
import { ignoreSecondTap } from '../second-tap';
import { stepOf } from './next-lesson';
import { goBack, isMoving } from './onward';
import { completedInPassing } from './passed';

interface UndoLineProps {
  /** The lesson that she is at now. */
  videoId: number;
  /** Leaves out what she has completed with a tap, and can be put away. */
  isBrief?: boolean;
  className?: string;
}

/** Names the completion that has brought her here. After an undo, it names the one before. */
export function UndoLine({ videoId, isBrief, className }: UndoLineProps) {
  const all = useStore(completedInPassing);
  const passed = all.at(-1);
  const step = stepOf(useUser(), passed?.videoId ?? 0);
  const waits = latestProgress(useEntries(), passed?.videoId)?.kind === 'completion';
  const pending = useStore(isMoving);
  const undo = useAction(goBack);
  if (!passed || !step || ![passed.videoId, passed.ledTo].includes(videoId) || (isBrief && !passed.isUnseen))
    return null;
  const isLatest = (step.programme?.latestCompletion ?? passed.videoId) === passed.videoId;
  if (!waits && !(step.state === 'done' && isLatest)) return null;

  return (
    <div className={clsx('flex items-center gap-2 text-sm', className)}>
      <CircleCheck size={18} className="text-done" />
      <p role="status" className="min-w-0 grow py-1 leading-tight">
        „{step.video.name}“ ist erledigt.
      </p>
      <button
        type="button"
        aria-busy={pending}
        className="min-h-11 shrink-0 rounded-md text-link"
        onClickCapture={ignoreSecondTap}
        onClick={() => undo.run(passed)}
      >
        Rückgängig
      </button>
      {isBrief && (
        <IconButton
          icon={X}
          label="Hinweis ausblenden"
          onClick={() => completedInPassing.set(all.map((each) => ({ ...each, isUnseen: false })))}
        />
      )}
    </div>
  );
}
