import { clsx } from 'clsx';
import { CircleCheck, Download, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { Module } from '../../../../contracts/content/content';
import { lazyPart } from '../../../lib/lazy';
import { canSave, percentOf, savedModules, useSavedBytes } from '../../../lib/saved/saved-index';
import { useUser } from '../../../lib/session';
import { useStore } from '../../../lib/store';
import { Button } from '../../../ui/button';

const SavePopup = lazyPart(async () => (await import('./save-popup')).SavePopup);

/** In every state the button is equally wide, so that the title beside it never wraps anew. */
const WITH_STATE = 'flex-col gap-0! py-0! text-tiny tabular-nums *:size-4.5';

/** An open popup stays when the module is withdrawn, and says why. */
export function OfflineButton({ module }: { module: Module }) {
  const waits = useUser().opensOn?.[module.id];
  const [isOpen, setOpen] = useState(false);
  const saved = useStore(savedModules)[module.id];
  const bytes = useSavedBytes(module.id);
  const isLoading = saved?.state === 'loading';
  const [icon, label] = !saved
    ? [Download, 'Offline']
    : saved.state === 'ready'
      ? [CircleCheck, 'Gespeichert']
      : [TriangleAlert, isLoading ? `Lädt ${percentOf(bytes, saved)}\u00a0%` : 'Unvollständig'];
  return (
    <>
      {module.savable && !waits && canSave && (
        <Button
          icon={icon}
          pending={isLoading}
          aria-haspopup="dialog"
          className={clsx('w-28 px-0!', saved && WITH_STATE, saved?.state === 'ready' && 'text-done!')}
          onClick={() => setOpen(true)}
        >
          {label}
        </Button>
      )}
      {isOpen && <SavePopup module={module} onClose={() => setOpen(false)} />}
    </>
  );
}
