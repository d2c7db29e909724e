// Which entries belong together, and which may leave now.
import { wordingOf } from '../../../../common/answers';
import type { Asked } from '../../../../contracts/learning/answers';
import type { Action, Entry } from './shapes';

/** Completions and their undoing, which build on each other. */
export const isProgress = <About extends Action>(about: About): about is About & { kind: 'completion' | 'undo' } =>
  about.kind === 'completion' || about.kind === 'undo';

export const answerSubject = ({ asked: { question }, week = '' }: { asked: Asked; week?: string }): string =>
  `answer/${question.id}/${week}/${wordingOf(question)}`;

export const PROGRESS = 'progress';

/** The id of the lesson that it is about, or 0. */
export function videoIdOf(about: Action): number {
  if (about.kind === 'answer') return about.asked.place.videoId;
  if ('videoId' in about) return about.videoId;
  return 'watchable' in about && about.watchable.kind === 'videos' ? about.watchable.id : 0;
}

/** Entries about one subject are sent in order. All others are sent side by side, so that none holds up the rest. */
export function subjectOf(about: Action & { key?: string }): string {
  if (about.kind === 'position') return `position/${about.watchable.kind}/${about.watchable.id}`;
  if (about.kind === 'answer') return answerSubject(about);
  if ('entryKey' in about) return `journal/${about.entryKey}`;
  if ('videoId' in about) return PROGRESS;
  return about.kind === 'note' ? `new-note/${about.key ?? ''}` : `note/${about.noteId}`;
}

/** The latest completion or undoing that may still arrive: of one lesson, or of any. */
export const latestProgress = (entries: Entry[], videoId?: number) =>
  entries.filter(isProgress).findLast((each) => each.state !== 'refused' && each.videoId === (videoId ?? each.videoId));

/**
 * The oldest entry of each subject. One about a lesson that the server has not opened waits for as long as a completion
 * may still open it.
 */
export function firstInLine(entries: Entry[], isLocked: (entry: Entry) => boolean): Entry[] {
  const waiting = entries.filter(isToBeSent);
  const subjects = waiting.map(subjectOf);
  const isTooEarly = (entry: Entry) => !isProgress(entry) && subjects.includes(PROGRESS) && isLocked(entry);
  return waiting.filter((entry, index) => subjects.indexOf(subjectOf(entry)) === index && !isTooEarly(entry));
}

export const isToBeSent = ({ state }: Entry): boolean => state === 'new' || state === 'waiting';
