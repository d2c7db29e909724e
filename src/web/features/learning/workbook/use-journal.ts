import { listJournal, type JournalEntry } from '../../../../contracts/learning/workbook';
import { useCall } from '../../../lib/queries';
import { useEntries } from '../outbox/entries';
import type { Entry } from '../outbox/shapes';

/** An entry as she last left it. `waits` while the server lacks that. */
export type ShownEntry = JournalEntry & { waits?: boolean };

function withOutbox(stored: JournalEntry[], changes: Entry[]): ShownEntry[] {
  const entries = new Map<string, ShownEntry>(stored.map((entry) => [entry.key, entry]));
  for (const change of changes) {
    if (change.kind === 'journal-removal') entries.delete(change.entryKey);
    if (change.kind !== 'journal' || change.state === 'refused') continue;
    const { entryKey: key, writtenAt, basis, text, state } = change;
    if (state !== 'typing') entries.set(key, { key, writtenAt, text, waits: state === 'waiting' });
    // An unsaved edit stays in view, although another device has deleted its entry.
    else if (basis !== '' && !entries.has(key)) entries.set(key, { key, writtenAt, text: basis });
  }
  return [...entries.values()].sort((a, b) => b.writtenAt.localeCompare(a.writtenAt));
}

/** Her journal, newest first, with what waits on this device. That is there even when the list cannot be loaded. */
export function useJournal() {
  const query = useCall(listJournal);
  return { query, entries: withOutbox(query.data ?? [], useEntries()) };
}
