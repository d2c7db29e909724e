import { JOURNAL_ENTRY_LENGTH } from '../../../../common/journal';
import { codeOf, type ProblemCode } from '../../../lib/api-error';
import { isOnline } from '../../../lib/connection';
import { findModuleOfVideo } from '../../../lib/programmes';
import { watched } from '../../../lib/reachability';
import { sessionStore } from '../../../lib/session';
import { until } from '../../../lib/until';
import { deliver, showRefusal } from './delivery';
import { addEntry, currentEntry, entriesOf, outbox, putEntry, removeEntry } from './entries';
import { firstInLine, isProgress, isToBeSent, latestProgress, PROGRESS, subjectOf, videoIdOf } from './order';
import { textOf, type Action, type Entry } from './shapes';

/** After this long without an answer, she is told that an entry waits. */
const PATIENCE_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = { first: 2000, most: 30_000 };
/** Text that nobody has touched for this long was left in a tab that the phone closed without notice. */
const ABANDONED_MILLISECONDS = 3_600_000;
/** How long an unsaved edit stays, and the entries of an account that no longer uses this device. */
const LEFT_OVER_MILLISECONDS = 30 * 24 * 3_600_000;

/** Repeating cannot mend these. Every other failure is tried again. */
const REFUSALS: ProblemCode[] = [
  'not-found',
  'video-locked',
  'forbidden',
  'no-access',
  'invalid-input',
  'bad-request',
  'too-large',
  'already-done-differently',
  'answer-changed',
  'not-latest-completion',
];

/** The subject of each entry that is under way, by the entry's key. */
const underWay = new Map<string, string>();
let retry: number | undefined;
let retryAfter = RETRY_MILLISECONDS.first;

function mark(entry: Entry, state: Entry['state'], failure?: ProblemCode): void {
  const current = currentEntry(entry);
  if (current && (current.state !== state || current.failure !== failure)) putEntry({ ...current, state, failure });
}

/** Whether the server last said that the entry's lesson is locked. */
function isLocked(about: Action): boolean {
  const { user } = sessionStore.get();
  const id = videoIdOf(about);
  const place = user && findModuleOfVideo(user, id);
  return place?.programme !== undefined && !place.programme.progress[`${place.module.id}/${id}`];
}

function retryLater(): void {
  retry ??= window.setTimeout(() => {
    retry = undefined;
    retryAfter = Math.min(retryAfter * 2, RETRY_MILLISECONDS.most);
    sendWaiting();
  }, retryAfter);
}

/** What she has typed stays until she discards it. So does a completion that the coach has locked while it waited. */
function settleRefused(entry: Entry, failure: ProblemCode): void {
  const isLate = entry.kind === 'completion' && failure === 'video-locked' && currentEntry(entry)?.state === 'waiting';
  if (isLate || textOf(entry) !== undefined) mark(entry, 'refused', failure);
  else removeEntry(entry);
  // A completion that she has taken back must not count later.
  if (entry.kind === 'undo')
    for (const kept of refusedCompletions(entry.userId)) if (kept.videoId === entry.videoId) removeEntry(kept);
}

const refusedCompletions = (userId: number) =>
  entriesOf(userId)
    .filter(isProgress)
    .filter(({ state }) => state === 'refused');

async function attempt(entry: Entry): Promise<void> {
  const { jwt } = sessionStore.get();
  const isSameLogin = () => sessionStore.get().jwt === jwt;
  const subject = subjectOf(entry);
  underWay.set(entry.key, subject);
  if (entry.untried) putEntry({ ...entry, untried: false });
  try {
    const showResult = await watched(deliver(entry));
    if (isSameLogin()) showResult();
    removeEntry(entry);
    retryAfter = RETRY_MILLISECONDS.first;
  } catch (error) {
    if (!REFUSALS.includes(codeOf(error))) {
      mark(entry, 'waiting', codeOf(error));
      retryLater();
      return;
    }
    settleRefused(entry, codeOf(error));
    if (isSameLogin()) showRefusal(entry, error);
  } finally {
    underWay.delete(entry.key);
  }
  // A completion may have opened the lesson that other entries wait for.
  sendWaiting(subject === PROGRESS ? undefined : subject);
}

/** Sends the oldest entry of each subject, or of one. */
export function sendWaiting(onlySubject?: string): void {
  const entries = entriesOf(sessionStore.get().user?.id);
  const isMeant = (entry: Entry) => !onlySubject || subjectOf(entry) === onlySubject;
  if (!navigator.onLine) {
    for (const entry of entries.filter(isToBeSent).filter(isMeant)) {
      mark(entry, 'waiting', 'offline');
      retryLater();
    }
    return;
  }
  // A hidden page may never run again, so it does not wait for a position that has been replaced meanwhile.
  const taken = new Set(document.hidden ? [] : underWay.values());
  for (const entry of firstInLine(entries, isLocked).filter(isMeant))
    if (!taken.has(subjectOf(entry)) && !underWay.has(entry.key)) void attempt(entry);
}

function release(entry: Entry): void {
  const showAsWaiting = () => currentEntry(entry)?.state === 'new' && mark(entry, 'waiting');
  if (isOnline.get()) setTimeout(showAsWaiting, PATIENCE_MILLISECONDS);
  else showAsWaiting();
  sendWaiting(subjectOf(entry));
}

/** Keeps an action on this device until the server has it. */
export function send(userId: number, action: Action): Entry {
  const earlier = entriesOf(userId).filter((each) => subjectOf(each) === subjectOf(action));
  // A second tap is the same completion, and only the latest position matters.
  const last = latestProgress(earlier, videoIdOf(action));
  const state = earlier.some((each) => each.state === 'waiting') ? 'waiting' : 'new';
  const entry = last?.kind === action.kind ? last : addEntry(userId, action, state);
  if (action.kind === 'position') earlier.forEach(removeEntry);
  release(entry);
  return entry;
}

/** Sends text that she was typing, unless it is empty or unchanged. */
export function finishTyping(entry: Entry): void {
  const typed = currentEntry(entry);
  if (typed?.state !== 'typing') return;
  if (typed.kind === 'answer') {
    putEntry({ ...typed, state: 'new' });
    release(typed);
  }
  if (!('text' in typed)) return;
  const text = typed.text.trim();
  if (text === '' || ('basis' in typed && text === typed.basis)) {
    removeEntry(typed);
    return;
  }
  putEntry({ ...typed, text, state: 'new' });
  release(typed);
}

/** Sends text that she has left without saving. What is too long, or would take words away, stays a draft. */
export function leaveTyping(entry: Entry): void {
  const typed = currentEntry(entry);
  if (typed?.kind === 'journal' && typed.text.trim().length > JOURNAL_ENTRY_LENGTH) return;
  const isEdit = typed?.kind === 'note-edit' || typed?.kind === 'journal';
  if (!isEdit || typed.text.includes(typed.basis)) finishTyping(entry);
}

/** Resolves as soon as an entry is known to wait, with true, or has left the outbox, with false. */
export async function turnsOutToWait(entry: Entry): Promise<boolean> {
  await until(outbox, () => currentEntry(entry)?.state !== 'new');
  return currentEntry(entry) !== undefined;
}

/** An answer has no button that saves it, so what she has typed goes as soon as she looks away. */
function finishAnswers(userId: number): void {
  for (const entry of entriesOf(userId)) if (entry.kind === 'answer') finishTyping(entry);
}

/** A completion that came too early goes again, behind all others, once its lesson has opened. */
function repeatUnlocked(userId: number): void {
  for (const entry of refusedCompletions(userId).filter((each) => !isLocked(each))) {
    removeEntry(entry);
    release(addEntry(userId, entry, 'waiting'));
  }
}

/** Takes up what an earlier visit has left, and tries again whenever a connection becomes likely. */
export function resumeSending(userId: number): () => void {
  finishAnswers(userId);
  for (const entry of entriesOf(userId)) {
    if (entry.state !== 'typing') release(entry);
    else if (Date.now() - entry.at > ABANDONED_MILLISECONDS) leaveTyping(entry);
  }
  for (const entry of outbox.get()) {
    const isLeftOver = entry.userId !== userId || entry.state === 'typing';
    if (isLeftOver && Date.now() - entry.at > LEFT_OVER_MILLISECONDS) removeEntry(entry);
  }
  const cleanup = new AbortController();
  document.addEventListener('visibilitychange', () => sendWaiting(), cleanup);
  document.addEventListener('visibilitychange', () => finishAnswers(userId), cleanup);
  addEventListener('pagehide', () => finishAnswers(userId), cleanup);
  const stopWatching = [
    isOnline.subscribe(() => isOnline.get() && sendWaiting()),
    sessionStore.subscribe(() => sessionStore.get().user?.id === userId && repeatUnlocked(userId)),
  ];
  repeatUnlocked(userId);
  return () => {
    cleanup.abort();
    for (const stop of stopWatching) stop();
  };
}
