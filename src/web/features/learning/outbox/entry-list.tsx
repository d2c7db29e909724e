import { Copy } from 'lucide-react';
import type { SessionUser } from '../../../../contracts/learning/session';
import { ApiError } from '../../../lib/api-error';
import { copyToClipboard } from '../../../lib/clipboard';
import { counted, formatSecond } from '../../../lib/formats';
import { fieldMessage, messageOf } from '../../../lib/messages';
import { findModuleOfVideo } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { removeEntry, subjectOf, textOf, type Entry } from './entries';

export function summaryOf(entries: Entry[]): string {
  const count = (...kinds: Entry['kind'][]) =>
    new Set(entries.filter(({ kind }) => kinds.includes(kind)).map(subjectOf)).size;
  const notes = count('note', 'note-edit', 'note-removal');
  const journal = count('journal', 'journal-removal');
  const parts = [
    notes > 0 && counted(notes, 'Notiz', 'Notizen'),
    count('answer') > 0 && counted(count('answer'), 'Antwort', 'Antworten'),
    journal > 0 && counted(journal, 'Tagebucheintrag', 'Tagebucheinträge'),
    count('completion') > 0 && counted(count('completion'), 'erledigtes Video', 'erledigte Videos'),
    count('position') > 0 && 'deine Stelle im Video',
  ];
  return new Intl.ListFormat('de').format(parts.filter((part) => part !== false));
}

function labelOf(entry: Entry): string {
  if (entry.kind === 'position') return `Angesehen bis ${formatSecond(entry.seconds)}`;
  if (entry.kind === 'answer') return entry.asked.question.text;
  if (entry.kind === 'journal') return entry.basis === '' ? 'Neuer Eintrag' : 'Geänderter Eintrag';
  if (entry.kind === 'journal-removal') return 'Gelöschter Eintrag';
  if (entry.kind === 'note') return `Notiz bei ${formatSecond(entry.seconds)}`;
  return { completion: 'Erledigt', 'note-edit': 'Geänderte Notiz', 'note-removal': 'Gelöschte Notiz' }[entry.kind];
}

function reasonOf({ failure, kind }: Entry): string {
  if (failure === 'not-found' && kind === 'note-edit')
    return 'Diese Notiz wurde inzwischen auf einem anderen Gerät gelöscht.';
  if (failure === 'too-large' && kind === 'answer') return fieldMessage('answer-too-long');
  return failure === undefined || failure === 'offline' ? 'Wartet auf Verbindung.' : messageOf(new ApiError(failure));
}

/** The video's title, after its programme's name where she has several. */
function placeOf(user: SessionUser, entry: Entry): string {
  const watched = 'watchable' in entry && entry.watchable.kind === 'videos' ? entry.watchable.id : 0;
  const place = findModuleOfVideo(user, entry.kind === 'completion' ? entry.videoId : watched);
  return [place?.programme?.programmeName, entry.title].filter(Boolean).join(' · ');
}

export function EntryList({ entries, withActions }: { entries: Entry[]; withActions?: boolean }) {
  const user = useUser();
  return (
    <ul aria-label="Noch nicht gesendet" className="divide-y divide-hairline rounded-control bg-page px-4">
      {entries.map((entry) => (
        <li key={entry.key} className="py-3">
          <p className="text-sm text-muted">{placeOf(user, entry)}</p>
          <p className="font-semibold">{labelOf(entry)}</p>
          <p className="whitespace-pre-line">{textOf(entry)}</p>
          {withActions && <p className="mt-1 text-sm text-warning">{reasonOf(entry)}</p>}
          {withActions && entry.state === 'refused' && (
            <div className="mt-3 flex flex-wrap gap-3">
              <Button
                icon={Copy}
                className="grow"
                onClick={() => void copyToClipboard(textOf(entry) ?? '', 'Der Text ist kopiert')}
              >
                Text kopieren
              </Button>
              <Button className="grow" onClick={() => removeEntry(entry)}>
                Verwerfen
              </Button>
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
