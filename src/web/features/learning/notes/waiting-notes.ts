import type { Note } from '../../../../contracts/learning/notes';
import type { SessionUser } from '../../../../contracts/learning/session';
import { findModuleOfVideo } from '../../../lib/programmes';
import type { Entry } from '../outbox/shapes';

/** A note as she last left it. `unsent` is the latest change that the server lacks. */
export type ShownNote = Note & { unsent?: Entry };

/** Adds a note among the others of its video, which are ordered by their second. */
export function withNote<N extends Note>(notes: N[], added: N): N[] {
  if (notes.some(({ id }) => id === added.id)) return notes;
  const later = notes.findIndex((note) => isOnSameVideo(note, added) && note.seconds > added.seconds);
  return later < 0 ? [...notes, added] : [...notes.slice(0, later), added, ...notes.slice(later)];
}

const isOnSameVideo = (a: Note, b: Note) => a.videoId === b.videoId && a.recordingId === b.recordingId;

export const withChange = <N extends Note>(notes: N[], change: Entry<'note-edit' | 'note-removal'>): N[] =>
  notes.flatMap((note) => {
    if (note.id !== change.noteId) return note;
    return change.kind === 'note-edit' ? { ...note, text: change.text } : [];
  });

function noteOf(entry: Entry<'note'>, user: SessionUser): ShownNote {
  const { watchable, title, seconds, text } = entry;
  const moduleId = findModuleOfVideo(user, watchable.id)?.module.id;
  const reference = watchable.kind === 'videos' ? { moduleId, videoId: watchable.id } : { recordingId: watchable.id };
  // The server's ids are positive.
  return { id: -entry.at, ...reference, title, seconds, text, unsent: entry };
}

/** The server's notes with the outbox laid over them. */
export function withOutbox(stored: Note[], entries: Entry[], user: SessionUser): ShownNote[] {
  let notes: ShownNote[] = stored;
  for (const entry of entries) {
    if (entry.state === 'typing' || entry.state === 'refused') continue;
    if (entry.kind === 'note') {
      const added = noteOf(entry, user);
      // After a lost answer, the server lists a note that is still in the outbox.
      const hasArrived = stored.some(
        (note) => note.title === added.title && note.seconds === added.seconds && note.text === added.text,
      );
      if (!hasArrived) notes = withNote(notes, added);
    } else if ('noteId' in entry) {
      notes = withChange(notes, entry).map((note) => (note.id === entry.noteId ? { ...note, unsent: entry } : note));
    }
  }
  return notes;
}
