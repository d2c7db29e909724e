import { Clapperboard, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteRecording, listRecordings, type Recording } from '../../../contracts/recordings';
import { api } from '../../lib/api';
import { formatDay } from '../../lib/formats';
import { refetch } from '../../lib/queries';
import { isAdministrator, useUser } from '../../lib/session';
import { toast } from '../../lib/toasts';
import { IconButton } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { Landscape } from '../../ui/landscape';
import { EmptyState } from '../../ui/states';

const WEEK_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

/** Each week has a landscape of its own. */
export const seedOf = ({ date }: Recording): number => Math.abs(Math.floor(Date.parse(date) / WEEK_MILLISECONDS));

async function remove({ name }: Recording): Promise<void> {
  await api(deleteRecording, { params: { name } });
  toast.success('Die Aufzeichnung ist gelöscht');
  await refetch(listRecordings);
}

export function RecordingList({ recordings, onPlay }: { recordings: Recording[]; onPlay: (name: string) => void }) {
  const mayDelete = isAdministrator(useUser());
  const [doomed, setDoomed] = useState<Recording>();

  if (recordings.length === 0) {
    return (
      <EmptyState icon={Clapperboard} title="Noch keine Aufzeichnungen">
        Nach dem nächsten Gruppencall findest du sie hier.
      </EmptyState>
    );
  }
  return (
    <>
      <ul aria-label="Aufzeichnungen" className="divide-y divide-hairline card px-4 sm:px-6">
        {recordings.map((recording) => (
          <li key={recording.name} className="flex items-center gap-2 py-3.5">
            <button
              type="button"
              className="group flex min-w-0 grow items-center gap-4 rounded-control text-left"
              onClick={() => onPlay(recording.name)}
            >
              <span className="relative grid h-15 w-22 shrink-0 place-items-center overflow-hidden rounded-control sm:h-18 sm:w-32">
                <Landscape seed={seedOf(recording)} className="absolute size-full" />
                <span className="relative grid size-9 place-items-center rounded-full bg-card text-accent transition group-hover:scale-110">
                  <Play size={16} className="ml-0.5" />
                </span>
              </span>
              <span className="min-w-0">
                <span className="block leading-snug font-semibold hyphens-auto">{recording.title}</span>{' '}
                <span className="text-sm text-muted">{formatDay(recording.date)}</span>
              </span>
            </button>
            {mayDelete && (
              <IconButton icon={Trash2} label={`${recording.title} löschen`} onClick={() => setDoomed(recording)} />
            )}
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirmation
          title="Aufzeichnung löschen"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>
            Möchtest du „{doomed.title}“ vom {formatDay(doomed.date)} wirklich löschen? Die Datei ist danach endgültig
            weg.
          </p>
        </Confirmation>
      )}
    </>
  );
}
