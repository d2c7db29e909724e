import { useEffect, useEffectEvent, useState } from 'react';
import type { Draft } from '../../../lib/drafts';
import { useUser } from '../../../lib/session';
import { addEntry, putEntry, removeEntry, useEntries } from '../outbox/entries';
import type { Action, Entry } from '../outbox/shapes';
import { finishTyping, leaveTyping } from '../outbox/sending';

type TextKind = 'note' | 'note-edit' | 'journal';

/**
 * Keeps every keystroke in the outbox, because a phone closes a hidden page without notice. The text is sent when its
 * field or the page closes, for example after a tap on "Erledigt".
 */
export function useTyping<Kind extends TextKind>(kind: Kind, isForThisField: (entry: Entry<Kind>) => boolean) {
  const { id: userId } = useUser();
  const typed = useEntries()
    .filter((entry): entry is Entry<Kind> => entry.kind === kind && entry.state === 'typing')
    .find(isForThisField);
  const [restored] = useState(typed);

  const finish = () => typed && finishTyping(typed);
  const discard = () => typed && removeEntry(typed);
  // Text that was only restored may still be in the making in another tab.
  const [isTypedHere, setTypedHere] = useState(false);
  const finishOnLeaving = useEffectEvent(() => typed && isTypedHere && leaveTyping(typed));
  useEffect(() => {
    const onLeave = () => finishOnLeaving();
    addEventListener('pagehide', onLeave);
    return () => {
      removeEventListener('pagehide', onLeave);
      onLeave();
    };
  }, []);

  /** `start` describes the text at its first keystroke. Later ones change only the text. */
  function type(start: Action & { kind: Kind; text: string }): void {
    setTypedHere(true);
    if (typed) putEntry({ ...typed, text: start.text, at: Date.now() });
    else addEntry(userId, start, 'typing');
  }

  const draft: Draft = {
    restoredFrom: restored?.key === typed?.key ? restored?.at : undefined,
    restore: () => undefined,
    discard,
  };
  return { typed, type, finish, discard, draft };
}
