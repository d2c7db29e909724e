import { Pencil, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { formatter } from '../../../../common/german';
import { formatTime } from '../../../lib/formats';
import { useUser } from '../../../lib/session';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { DraftNotice } from '../../../ui/draft-notice';
import { useTyping } from '../notes/use-typing';
import { send } from '../outbox/sending';
import { WaitingMark } from '../outbox/waiting-mark';
import { JournalInput } from './journal-input';
import type { ShownEntry } from './use-journal';

/** Names the journal in the list of what has not been sent. */
export const JOURNAL_TITLE = 'Tagebuch';

const formatWeekday = formatter({ weekday: 'long' });
const formatDate = formatter({ dateStyle: 'long' });

function focusAtEnd(input: HTMLTextAreaElement | null): void {
  input?.focus();
  input?.setSelectionRange(input.value.length, input.value.length);
}

export function JournalCard({ entry: { key: entryKey, text, writtenAt, waits } }: { entry: ShownEntry }) {
  const { id: userId } = useUser();
  const typing = useTyping('journal', (typed) => typed.entryKey === entryKey);
  const [isOpened, setOpened] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const edited = typing.typed?.text ?? (isOpened ? text : undefined);
  const about = { title: JOURNAL_TITLE, entryKey, basis: text };

  function close(endTyping: () => void): void {
    endTyping();
    setOpened(false);
    heading.current?.focus();
  }

  function remove(): Promise<void> {
    typing.discard();
    send(userId, { kind: 'journal-removal', ...about });
    return Promise.resolve();
  }

  return (
    <li className="flex flex-col gap-2 card p-5 sm:p-6">
      <div className="flex items-start">
        <div className="min-w-0 grow">
          <p className="eyebrow">
            {formatWeekday(writtenAt)}, {formatTime(writtenAt)} Uhr
          </p>
          <h2 ref={heading} tabIndex={-1} className="text-xl">
            {formatDate(writtenAt)}
          </h2>
        </div>
        {edited === undefined && (
          <IconButton icon={Pencil} label="Eintrag bearbeiten" onClick={() => setOpened(true)} />
        )}
        <IconButton icon={Trash2} label="Eintrag löschen" className="-mr-2.5" onClick={() => setDeleting(true)} />
      </div>
      {edited === undefined ? (
        <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
      ) : (
        <JournalInput
          ref={isOpened ? focusAtEnd : undefined}
          label="Text des Eintrags"
          text={edited}
          onChange={(changed) => typing.type({ kind: 'journal', ...about, writtenAt, text: changed })}
          onSave={() => close(typing.finish)}
        >
          <Button variant="quiet" onClick={() => close(typing.discard)}>
            Abbrechen
          </Button>
        </JournalInput>
      )}
      <DraftNotice draft={typing.draft} />
      {waits && <WaitingMark />}
      {deleting && (
        <Confirmation title="Eintrag löschen?" onConfirm={remove} onClose={() => setDeleting(false)}>
          <p>Möchtest du diesen Eintrag wirklich löschen? Das lässt sich nicht zurücknehmen.</p>
          <div className="rounded-control bg-page p-3">
            <p className="line-clamp-4 wrap-anywhere whitespace-pre-line text-muted">{text}</p>
          </div>
        </Confirmation>
      )}
    </li>
  );
}
