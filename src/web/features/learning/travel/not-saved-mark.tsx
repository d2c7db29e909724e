import { CloudOff } from 'lucide-react';
import { isOnline } from '../../../lib/connection';
import { savedModules } from '../../../lib/saved/saved-index';
import { useStore } from '../../../lib/store';
import { isSaved } from '../outbox/local-user';

/** With no connection, it tells a lesson that will not open from those that she has saved. */
export function NotSavedMark({ videoId }: { videoId: number }) {
  const hasSavedAny = Object.keys(useStore(savedModules)).length > 0;
  if (useStore(isOnline) || !hasSavedAny || isSaved(videoId)) return null;
  return (
    <span className="flex items-center gap-1.5 text-sm text-muted">
      <CloudOff size={15} />
      Nicht auf diesem Gerät
    </span>
  );
}
