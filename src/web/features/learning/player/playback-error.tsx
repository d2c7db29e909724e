import type { UseQueryResult } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { WatchableKind } from '../../../../contracts/learning/watching';
import { isOutage } from '../../../lib/api-error';
import { isOnline } from '../../../lib/connection';
import { messageOf } from '../../../lib/messages';
import { useStore } from '../../../lib/store';
import { Button } from '../../../ui/button';

const OVERLAY_CLASSES =
  'absolute inset-0 z-10 flex flex-col items-center justify-center gap-3 bg-black/80 p-4 text-center leading-snug text-white backdrop-blur-md';

/** An error message with a retry button, laid over the video. */
export function PlaybackError({ onRetry, children }: { onRetry: () => void; children: string }) {
  return (
    <div role="alert" className={OVERLAY_CLASSES}>
      {children}
      <Button icon={RotateCw} onClick={onRetry}>
        Noch einmal versuchen
      </Button>
    </div>
  );
}

export const NEEDS_CONNECTION = {
  videos: 'Diese Lektion ist nicht auf diesem Gerät gespeichert. Sie öffnet sich, sobald du wieder Verbindung hast.',
  recordings: 'Die Aufzeichnung öffnet sich, sobald du wieder Verbindung hast.',
};

/** Says why there is nothing to play. With no network that is no fault, and it loads by itself later. */
export function FailedDetails({ query, kind }: { query: UseQueryResult; kind: WatchableKind }) {
  if (useStore(isOnline) || !isOutage(query.error))
    return <PlaybackError onRetry={() => void query.refetch()}>{messageOf(query.error)}</PlaybackError>;
  return (
    <p role="status" className={OVERLAY_CLASSES}>
      {NEEDS_CONNECTION[kind]}
    </p>
  );
}
