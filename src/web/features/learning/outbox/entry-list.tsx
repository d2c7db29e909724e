import { Copy } from 'lucide-react';
import type { Video } from '../../../../contracts/content/content';
import type { SessionUser } from '../../../../contracts/learning/session';
import { ApiError } from '../../../lib/api-error';
import { copyToClipboard } from '../../../lib/clipboard';
import { counted, formatSecond } from '../../../lib/formats';
import { isWritten } from '../../../lib/lessons';
import { fieldMessage, messageOf } from '../../../lib/messages';
import { lessonOfMoment } from '../../../lib/moments';
import { findModuleOfVideo } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { removeEntry } from './entries';
import { subjectOf, videoIdOf } from './order';
import { textOf, type Entry } from './shapes';

/** A recording, or a lesson that is gone, counts as a video. */
const lessonOf = (user: SessionUser, entry: Entry): Pick<Video, 'kind'> =>
  lessonOfMoment(user, { videoId: videoIdOf(entry) }) ?? {};

export function summaryOf(user: SessionUser, entries: Entry[]): string {
  const areVideos = (kind: Entry['kind']) => entries.every((each) => each.kind !== kind || !lessonOf(user, each).kind);
  const count = (...kinds: Entry['kind'][]) =>
    new Set(
      entries
        .filter(({ kind }) => kinds.includes(kind))
        .map((each) => ('videoId' in each ? each.videoId : subjectOf(each))),
    ).size;
  const notes = count('note', 'note-edit', 'note-removal');
  const journal = count('journal', 'journal-removal');
  const parts = [
    notes > 0 && counted(notes, 'Notiz', 'Notizen'),
    count('answer') > 0 && counted(count('answer'), 'Antwort', 'Antworten'),
    journal > 0 && counted(journal, 'Tagebucheintrag', 'Tagebucheinträge'),
    count('completion') > 0 &&
      (areVideos('completion')
        ? counted(count('completion'), 'erledigtes Video', 'erledigte Videos')
        : counted(count('completion'), 'erledigte Lektion', 'erledigte Lektionen')),
    count('undo') > 0 && '„Doch nicht erledigt“',
    count('position') > 0 && `deine Stelle im ${areVideos('position') ? 'Video' : 'Kurs'}`,
  ];
  return new Intl.ListFormat('de').format(parts.filter((part) => part !== false));
}

function labelOf(entry: Entry, lesson: Pick<Video, 'kind'>): string {
  if (entry.kind === 'position')
    return isWritten(lesson)
      ? 'Geöffnet'
      : `${lesson.kind ? 'Angehört' : 'Angesehen'} bis ${formatSecond(entry.seconds)}`;
  if (entry.kind === 'answer') return entry.asked.question.text;
  if (entry.kind === 'journal') return entry.basis === '' ? 'Neuer Eintrag' : 'Geänderter Eintrag';
  if (entry.kind === 'journal-removal') return 'Gelöschter Eintrag';
  if (entry.kind === 'note') return isWritten(lesson) ? 'Notiz' : `Notiz bei ${formatSecond(entry.seconds)}`;
  return {
    completion: 'Erledigt',
    undo: 'Doch nicht erledigt',
    'note-edit': 'Geänderte Notiz',
    'note-removal': 'Gelöschte Notiz',
  }[entry.kind];
}

function reasonOf({ failure, kind }: Entry): string {
  if (failure === 'not-found' && kind === 'note-edit')
    return 'Diese Notiz wurde inzwischen auf einem anderen Gerät gelöscht.';
  if (failure === 'video-locked' && kind === 'completion')
    return 'Davor ist inzwischen noch etwas offen. Sobald du das abschließt, zählt auch das hier als erledigt.';
  if (failure === 'too-large' && kind === 'answer') return fieldMessage('answer-too-long');
  return failure === undefined || failure === 'offline' ? 'Wartet auf Verbindung.' : messageOf(new ApiError(failure));
}

/** The video's title, after its programme's name where she has several. */
function placeOf(user: SessionUser, entry: Entry): string {
  const place = findModuleOfVideo(user, videoIdOf(entry));
  return [place?.programme?.programmeName, entry.title].filter(Boolean).join(' · ');
}

export function EntryList({ entries, withActions }: { entries: Entry[]; withActions?: boolean }) {
  const user = useUser();
  return (
    <ul aria-label="Noch nicht gesendet" className="divide-y divide-hairline rounded-control bg-page px-4">
      {entries.map((entry) => (
        <li key={entry.key} className="py-3">
          <p className="text-sm text-muted">{placeOf(user, entry)}</p>
          <p className="font-semibold">{labelOf(entry, lessonOf(user, entry))}</p>
          <p className="whitespace-pre-line">{textOf(entry)}</p>
          {withActions && <p className="mt-1 text-sm text-warning">{reasonOf(entry)}</p>}
          {withActions && entry.state === 'refused' && (
            <div className="mt-3 flex flex-wrap gap-3">
              {entry.kind !== 'completion' && (
                <Button
                  icon={Copy}
                  className="grow"
                  onClick={() => void copyToClipboard(textOf(entry) ?? '', 'Der Text ist kopiert')}
                >
                  Text kopieren
                </Button>
              )}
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
