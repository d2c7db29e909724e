import { CloudUpload } from 'lucide-react';
import { useEntries } from './entries';
import { isProgress } from './order';
import { isSaved } from './local-user';

export function WaitingMark({ children = 'Wird gesendet, sobald es geht' }: { children?: string }) {
  return (
    <span className="flex items-center gap-1.5 text-sm text-warning print:hidden">
      <CloudUpload size={15} />
      {children}
    </span>
  );
}

/** Says that she has completed a video, while the server does not know yet. A saved one is simply shown as done. */
export function WaitingCompletion({ videoId }: { videoId: number }) {
  const last = useEntries().findLast((entry) => isProgress(entry) && entry.videoId === videoId);
  const waits =
    last?.kind === 'completion' && (last.state === 'refused' || (last.state === 'waiting' && !isSaved(videoId)));
  return waits && <WaitingMark>„Erledigt“ ist vorgemerkt</WaitingMark>;
}
