import { useEffect, useRef, useState } from 'react';
import { createNote, listNotes } from '../../../contracts/notes';
import type { Watchable } from '../../../contracts/watching';
import { reportFailure } from '../../lib/actions';
import { api } from '../../lib/api';
import { formatSecond } from '../../lib/formats';
import { usePlayhead, type Playhead } from '../../lib/playhead';
import { refetch } from '../../lib/queries';
import { sessionStore, useUser } from '../../lib/session';
import { NoteInput } from './note-input';

interface Draft {
  text: string;
  /** Where the video stood when she began to write. */
  seconds: number;
}

/** What could not be saved on closing is there again when she opens the same video. */
const unsaved = new Map<string, Draft>();

async function send({ kind, id }: Watchable, input: Draft): Promise<void> {
  await api(createNote[kind], { params: { id }, input, keepalive: true });
  await refetch(listNotes);
}

export function NewNote({ watchable: { kind, id }, playhead }: { watchable: Watchable; playhead: Playhead }) {
  const key = `${useUser().id}/${kind}/${id}`;
  const [draft, setDraft] = useState(unsaved.get(key));
  const now = usePlayhead(playhead, (seconds) => seconds && Math.floor(seconds));
  const toSaveOnClose = useRef<Draft>(undefined);

  function change(next: Draft | undefined): void {
    toSaveOnClose.current = next;
    unsaved.delete(key);
    setDraft(next);
  }

  // Tapping "Erledigt" in the middle of a thought does not lose it.
  useEffect(() => {
    function saveLeftover(): void {
      const leftover = toSaveOnClose.current;
      toSaveOnClose.current = undefined;
      if (!leftover?.text.trim()) return;
      unsaved.set(key, leftover);
      if (sessionStore.get().jwt) send({ kind, id }, leftover).then(() => unsaved.delete(key), reportFailure);
    }
    addEventListener('pagehide', saveLeftover);
    return () => {
      removeEventListener('pagehide', saveLeftover);
      saveLeftover();
    };
  }, [key, kind, id]);

  async function save(text: string): Promise<void> {
    toSaveOnClose.current = undefined;
    try {
      await send({ kind, id }, { text, seconds: draft?.seconds ?? 0 });
      change(undefined);
    } catch (error) {
      change(draft);
      unsaved.set(key, { seconds: 0, ...draft, text });
      throw error;
    }
  }

  return (
    <NoteInput
      label="Neue Notiz"
      placeholder={now === undefined ? 'Deine Notiz …' : `Notiz bei ${formatSecond(now)} …`}
      text={draft?.text ?? ''}
      onChange={(text) => change(text === '' ? undefined : { text, seconds: draft?.seconds ?? now ?? 0 })}
      onSave={save}
    />
  );
}
