import { Lock } from 'lucide-react';
import { newKey } from '../../../lib/action-keys';
import { DraftNotice } from '../../../ui/draft-notice';
import { Section } from '../../../ui/section';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { Loaded, Skeleton } from '../../../ui/states';
import { useTyping } from '../notes/use-typing';
import { JOURNAL_TITLE, JournalCard } from './journal-card';
import { JournalInput } from './journal-input';
import { useJournal } from './use-journal';

const FIRST_ENTRIES = 20;

/** An entry belongs to the moment at which she began to type it. */
function NewEntry() {
  const typing = useTyping('journal', ({ basis }) => basis === '');
  function type(text: string): void {
    const start = { title: JOURNAL_TITLE, entryKey: newKey(), writtenAt: new Date().toISOString(), basis: '' };
    if (text === '') typing.discard();
    else typing.type({ kind: 'journal', ...start, text });
  }
  return (
    <Section title="Was bewegt dich heute?">
      <JournalInput
        label="Neuer Eintrag"
        placeholder="Schreib, was dir in den Sinn kommt …"
        text={typing.typed?.text ?? ''}
        onChange={type}
        onSave={typing.finish}
      />
      <DraftNotice draft={typing.draft} className="mt-3" />
      <p className="mt-4 flex gap-2 text-sm text-muted">
        <Lock size={16} className="mt-0.5" />
        In der Academy siehst nur du dein Tagebuch. Gespeichert ist es auf dem Server und in seinen Sicherungen.
      </p>
    </Section>
  );
}

export function Journal() {
  const { query, entries } = useJournal();
  const { list, shown, showRest } = useFirstFew('journal', entries, FIRST_ENTRIES);
  return (
    <div className="flex flex-col gap-4 sm:gap-5">
      <NewEntry />
      {shown.length > 0 && (
        <ul ref={list} aria-label="Einträge" className="flex flex-col gap-4 sm:gap-5">
          {shown.map((entry) => (
            <JournalCard key={entry.key} entry={entry} />
          ))}
        </ul>
      )}
      <ShowMore onClick={showRest}>Ältere Einträge zeigen</ShowMore>
      <Loaded query={query} placeholder={<Skeleton className="h-40" />}>
        {() => null}
      </Loaded>
    </div>
  );
}
