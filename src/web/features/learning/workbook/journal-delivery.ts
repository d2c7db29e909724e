import {
  deleteJournalEntry,
  getWorkbookUse,
  listJournal,
  saveJournalEntry,
  type JournalEntry,
} from '../../../../contracts/learning/workbook';
import { api } from '../../../lib/api';
import { refetch } from '../../../lib/queries';
import { toast } from '../../../lib/toasts';
import type { Entry } from '../outbox/shapes';
import { amendAnswer } from '../travel/reading';

/** Changes the cached journal at once, so that an entry does not flicker between leaving the outbox and the refetch. */
function showInJournal(key: string, saved: JournalEntry[]): void {
  amendAnswer(listJournal, undefined, (entries) => entries.filter((entry) => entry.key !== key).concat(saved));
  void refetch(listJournal, getWorkbookUse);
}

export async function deliverToJournal(
  entry: Entry<'journal' | 'journal-removal'>,
  options: { idempotencyKey: string; keepalive: boolean; silent: boolean },
): Promise<() => void> {
  const { entryKey: key, basis } = entry;
  if (entry.kind === 'journal-removal') {
    const { kept } = await api(deleteJournalEntry, { ...options, params: { key }, input: { basis } });
    return () => {
      showInJournal(key, []);
      if (kept) toast.notice('Der Eintrag bleibt stehen, weil du ihn auf einem anderen Gerät geändert hast.');
    };
  }
  const input = { text: entry.text, basis, writtenAt: entry.writtenAt };
  const saved = await api(saveJournalEntry, { ...options, params: { key }, input });
  return () => {
    showInJournal(saved.key, [saved]);
    if (saved.key !== key)
      toast.notice('Du hast diesen Eintrag auch auf einem anderen Gerät geändert. Beide Fassungen bleiben erhalten.');
  };
}
