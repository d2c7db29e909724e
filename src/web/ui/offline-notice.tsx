import { CloudOff } from 'lucide-react';
import { isOnline } from '../lib/connection';
import { useStore } from '../lib/store';

/** It may stay for a whole journey, so it is thin enough to cover no title, shifts nothing and lets taps through. */
export function OfflineNotice() {
  return (
    <div role="status" aria-live="polite" className="pointer-events-none fixed inset-x-0 top-0 z-50 print:hidden">
      {!useStore(isOnline) && (
        <p
          data-offline
          className="flex animate-appear items-center justify-center gap-1.5 bg-warning-tint pt-[env(safe-area-inset-top)] text-xs/3.5 font-medium text-warning"
        >
          <CloudOff size={12} />
          Offline. Deine Eingaben bleiben erhalten.
        </p>
      )}
    </div>
  );
}
