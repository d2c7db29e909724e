import { refresh } from '../../../../contracts/accounts/auth';
import { listRecordings } from '../../../../contracts/content/recordings';
import { saveAnswer } from '../../../../contracts/learning/answers';
import { createNote, deleteNote, listNotes, updateNote, type Note } from '../../../../contracts/learning/notes';
import { completeVideo, undoCompletion } from '../../../../contracts/learning/progress';
import { getVideo, savePosition } from '../../../../contracts/learning/watching';
import { reportFailure } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { findModuleOfVideo } from '../../../lib/programmes';
import { refetch } from '../../../lib/queries';
import { texts } from '../../../lib/texts';
import { toast } from '../../../lib/toasts';
import { showAnswer } from '../answers/sheet-cache';
import { adoptProgress } from '../course/change-progress';
import { withChange, withNote } from '../notes/waiting-notes';
import { amendAnswer, amendCopy } from '../travel/reading';
import { deliverToJournal } from '../workbook/journal-delivery';
import { entriesOf } from './entries';
import { isProgress, latestProgress } from './order';
import type { Entry } from './shapes';

/** A browser refuses more than 64 KiB in requests that outlive the page. */
const KEPT_ALIVE_CHARACTERS = 15_000;

/** Changes the cached list at once, so that a note does not vanish between leaving the outbox and the refetch. */
function showInNotes(change: (notes: Note[]) => Note[]): void {
  amendAnswer(listNotes, undefined, change);
  void refetch(listNotes);
}

/** Makes an entry's call. Resolves with a function that shows the result, for use if she is still logged in. */
export async function deliver(entry: Entry): Promise<() => void> {
  const options = { idempotencyKey: entry.key, keepalive: true, silent: true };
  switch (entry.kind) {
    case 'position': {
      // Its age makes a repetition harmless, so the server need not store a key every five seconds.
      const input = { seconds: entry.seconds, ageSeconds: Math.max(0, Date.now() - entry.at) / 1000 };
      await api(savePosition[entry.watchable.kind], {
        ...options,
        idempotencyKey: null,
        params: entry.watchable,
        input,
      });
      return () => {
        const {
          watchable: { kind, id },
          seconds,
        } = entry;
        if (kind === 'videos') amendCopy(getVideo, { id }, (lesson) => ({ ...lesson, seconds }));
        // Another device may have watched further meanwhile.
        if (entry.state === 'waiting') void refetch(listRecordings, refresh);
      };
    }
    case 'completion': {
      const input = { completed: `${entry.moduleId}/${entry.videoId}` };
      const session = await api(completeVideo, { ...options, input });
      return () => {
        adoptProgress(session);
        // Of several that arrive together, only the last is announced.
        if (latestProgress(entriesOf(entry.userId))?.key !== entry.key) return;
        // A repetition answers with today's progress, in which she may have undone it.
        const place = findModuleOfVideo(session.user, entry.videoId);
        const states = (place?.programme ?? session.user.bonus)?.progress;
        if (!place || states?.[`${place.module.id}/${entry.videoId}`] !== 'completed') return;
        const kind = place.module.videos.find(({ id }) => id === entry.videoId)?.kind;
        toast.success(kind ? 'Du hast die Lektion abgeschlossen' : texts.videoCompleted);
      };
    }
    case 'undo': {
      const session = await api(undoCompletion, { ...options, params: { id: entry.videoId } });
      return () => adoptProgress(session);
    }
    case 'answer': {
      const { asked, week, value, basis, writer, isPrivate } = entry;
      const input = { asked, week, value, basis, writer, shared: isPrivate ? false : undefined };
      const saved = await api(saveAnswer, {
        ...options,
        // Its step makes a repetition harmless, so the server need not store a result for every sentence.
        idempotencyKey: null,
        keepalive: JSON.stringify(input).length < KEPT_ALIVE_CHARACTERS,
        params: asked.question,
        input,
      });
      return () => showAnswer(saved);
    }
    case 'journal':
    case 'journal-removal':
      return deliverToJournal(entry, { ...options, keepalive: JSON.stringify(entry).length < KEPT_ALIVE_CHARACTERS });
    case 'note': {
      const { watchable, seconds, text, title } = entry;
      const note = await api(createNote[watchable.kind], {
        ...options,
        params: watchable,
        input: { seconds, text, title },
      });
      return () => showInNotes((notes) => withNote(notes, note));
    }
    case 'note-edit':
      await api(updateNote, {
        ...options,
        params: { id: entry.noteId },
        input: { text: entry.text, basis: entry.basis },
      });
      return () => showInNotes((notes) => withChange(notes, entry));
    case 'note-removal':
      await api(deleteNote, { ...options, params: { id: entry.noteId } }).catch(ignoreMissing);
      return () => showInNotes((notes) => withChange(notes, entry));
  }
}

/** A refusal means that the screen is outdated: the video was hidden, deleted or locked, or the note is gone. */
export function showRefusal(entry: Entry, error: unknown): void {
  if (isProgress(entry)) reportFailure(error);
  if ('text' in entry)
    toast.error(
      entry.kind === 'journal'
        ? 'Dein Eintrag ließ sich nicht speichern. Sein Text ist oben auf der Seite aufbewahrt.'
        : 'Deine Notiz ließ sich nicht speichern. Ihr Text ist oben auf der Seite aufbewahrt.',
    );
  void refetch(listRecordings, refresh, listNotes);
}
