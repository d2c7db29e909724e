import { Undo2 } from 'lucide-react';
import type { Video } from '../../../../contracts/content/content';
import { useAction } from '../../../lib/actions';
import { toast } from '../../../lib/toasts';
import { undoCompletionOf } from './completing';

export function UndoButton({ video }: { video: Video }) {
  const undo = useAction(async () => {
    await undoCompletionOf(video.id);
    toast.success(`${video.kind ? 'Die Lektion' : 'Das Video'} ist wieder offen`);
    requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-focus-next]')?.focus());
  });
  return (
    <button
      type="button"
      aria-describedby={`video-${video.id}`}
      onClick={undo.run}
      className="relative z-10 -mb-2 flex min-h-9 items-center gap-1 rounded-md text-sm text-link"
    >
      <Undo2 size={16} />
      Doch nicht erledigt
    </button>
  );
}
