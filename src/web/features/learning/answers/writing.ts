import { isTooLong } from '../../../../common/answers';
import type { AnswerValue, Asked, OwnAnswer } from '../../../../contracts/learning/answers';
import { newKey } from '../../../lib/action-keys';
import { addEntry, entriesOf, putEntry, removeEntry } from '../outbox/entries';
import { answerSubject, subjectOf } from '../outbox/order';
import type { Entry } from '../outbox/shapes';
import { finishTyping } from '../outbox/sending';

/** One wording of a question, or one week of a check-in, with what the server has of her answer. */
export interface Slot {
  asked: Asked;
  week?: string;
  stored?: OwnAnswer;
}

/** Text is sent after a pause, and now and then while she writes without one. */
const TYPING_MILLISECONDS = { pause: 800, most: 5000 };

const thisTab = { id: newKey(), step: 0 };
const timers = new Map<string, { timer: number; since: number }>();

export const unsentIn = (entries: Entry[], slot: Slot) =>
  entries.findLast((entry): entry is Entry<'answer'> => subjectOf(entry) === answerSubject(slot));

/** Until the server has confirmed an earlier save, the next one has the same writer and basis, in whichever tab. */
export function nextGuard(unsent: Entry<'answer'> | undefined, { stored }: Slot) {
  thisTab.step = Math.max(Date.now(), thisTab.step + 1, (unsent?.writer.step ?? 0) + 1);
  return {
    basis: unsent?.basis ?? stored?.revision ?? 0,
    writer: { id: unsent?.writer.id ?? thisTab.id, step: thisTab.step },
  };
}

function sendAfterPause(entry: Entry<'answer'>): void {
  const subject = subjectOf(entry);
  const { timer, since = Date.now() } = timers.get(subject) ?? {};
  clearTimeout(timer);
  const isTyped = entry.asked.question.kind === 'text' && Date.now() - since < TYPING_MILLISECONDS.most;
  function send(): void {
    timers.delete(subject);
    finishTyping(entry);
  }
  if (isTyped) timers.set(subject, { since, timer: window.setTimeout(send, TYPING_MILLISECONDS.pause) });
  else send();
}

/** Puts every keystroke into the outbox, because a phone closes a hidden page without notice. */
export function writeAnswer(userId: number, slot: Slot, value: AnswerValue, isPrivate: boolean): void {
  const { asked, week } = slot;
  const earlier = entriesOf(userId).filter((each) => subjectOf(each) === answerSubject(slot));
  const unsent = unsentIn(earlier, slot);
  const action = { title: asked.place.lessonTitle, asked, week, value, isPrivate, ...nextGuard(unsent, slot) };
  // An entry that waits is tried again by the outbox, and stays on show meanwhile.
  const waits = unsent?.state === 'waiting';
  const entry = { ...addEntry(userId, { kind: 'answer', ...action }, 'typing'), kind: 'answer' as const, ...action };
  earlier.forEach(removeEntry);
  if (isTooLong(value)) putEntry({ ...entry, state: 'refused', failure: 'too-large' });
  else if (waits) putEntry({ ...entry, state: 'waiting', failure: unsent.failure });
  else sendAfterPause(entry);
}
