import { CalendarClock } from 'lucide-react';
import type { Module } from '../../../../contracts/content/content';
import { moduleBefore, moduleState } from '../../../lib/course';
import { useUser } from '../../../lib/session';
import { openingNote } from './opening';

/** Renders nothing unless the module's day is still to come. */
export function OpeningNotice({ module }: { module: Module }) {
  const user = useUser();
  const note = openingNote(user, module);
  if (!note) return null;
  const before = user.order === 'free' ? undefined : moduleBefore(user, module);
  return (
    <div className="flex items-center gap-3.5 rounded-card bg-accent-tint px-4 py-4 sm:px-6">
      <CalendarClock size={26} className="mx-1 text-accent" />
      <div className="min-w-0">
        <p className="font-semibold">{note}</p>
        {before && moduleState(user, before) !== 'done' && (
          <p className="text-sm">Schließe vorher Modul&nbsp;{before.number} ab.</p>
        )}
      </div>
    </div>
  );
}
