import * as z from 'zod/mini';
import { answerText, wordingOf } from '../../../../common/answers';
import type { AnswerValue, Asked } from '../../../../contracts/learning/answers';
import { watchableKinds } from '../../../../contracts/learning/watching';
import { newKey } from '../../../lib/action-keys';
import type { ProblemCode } from '../../../lib/api-error';
import { readStorage, removeFromStorage, storedKeys, writeStorage } from '../../../lib/browser-storage';
import { useUser } from '../../../lib/session';
import { createStore, useStore } from '../../../lib/store';

// What she did and the server has not confirmed yet. Each entry has a storage key of its own, so that two tabs never
// overwrite each other's. A later release must still read these shapes.

const PREFIX = 'outbox/';

const watchable = z.object({ kind: z.enum(watchableKinds), id: z.number() });

/** `title` names the video or recording, also after it has been deleted. */
const action = z.intersection(
  z.object({ title: z.string() }),
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('position'), watchable, seconds: z.number() }),
    z.object({ kind: z.literal('completion'), moduleId: z.number(), videoId: z.number() }),
    z.object({ kind: z.literal('undo'), videoId: z.number() }),
    z.object({ kind: z.literal('note'), watchable, seconds: z.number(), text: z.string() }),
    z.object({ kind: z.literal('note-edit'), noteId: z.number(), basis: z.string(), text: z.string() }),
    z.object({ kind: z.literal('note-removal'), noteId: z.number() }),
    /** The basis of a new entry is empty. */
    z.object({
      kind: z.literal('journal'),
      entryKey: z.string(),
      writtenAt: z.string(),
      basis: z.string(),
      text: z.string(),
    }),
    z.object({ kind: z.literal('journal-removal'), entryKey: z.string(), basis: z.string() }),
    z.object({
      kind: z.literal('answer'),
      asked: z.custom<Asked>((asked: unknown) => asked instanceof Object && 'question' in asked),
      week: z.optional(z.string()),
      value: z.custom<AnswerValue>(),
      /** She wrote it while her screen said "Nur für dich", so it must not land in a shared answer. */
      isPrivate: z.boolean(),
      basis: z.number(),
      writer: z.object({ id: z.string(), step: z.number() }),
    }),
  ]),
);
export type Action = z.output<typeof action>;

const envelope = z.object({
  /** Also the `Idempotency-Key` of every attempt. */
  key: z.string(),
  userId: z.number(),
  at: z.number(),
  /** `typing` is not sent yet. `new` turns into `waiting`, which she is shown, once sending fails or takes long. */
  state: z.enum(['typing', 'new', 'waiting', 'refused']),
  failure: z.optional(z.custom<ProblemCode>()),
  /** A completion that has never left this device, so that taking it back needs no call. */
  untried: z.optional(z.boolean()),
  /** A completion of a lesson that only this device had opened. */
  ahead: z.optional(z.boolean()),
});
type Envelope = z.output<typeof envelope>;

const entry = z.intersection(envelope, action);
export type Entry<Kind extends Action['kind'] = Action['kind']> = Envelope & Action & { kind: Kind };

const storageKeyOf = ({ key }: Entry) => `${PREFIX}${key}.`;
const oldestFirst = (entries: Entry[]) => entries.sort((a, b) => a.at - b.at);
const readEntries = (keys: string[]) => keys.flatMap((key) => entry.safeParse(readStorage(key)).data ?? []);

/** The entries of every account on this device. Where storage is blocked, they last as long as the tab. */
export const outbox = createStore(oldestFirst(readEntries(storedKeys(PREFIX))));

function replace(storageKey: string, entries: Entry[]): void {
  const others = outbox.get().filter((each) => storageKeyOf(each) !== storageKey);
  outbox.set(oldestFirst([...others, ...entries]));
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) replace(key, readEntries([key]));
});

export function putEntry(changed: Entry): void {
  writeStorage(storageKeyOf(changed), changed);
  replace(storageKeyOf(changed), [changed]);
}

/** Completions and their undoing, which build on each other. */
export const isProgress = <About extends Action>(about: About): about is About & { kind: 'completion' | 'undo' } =>
  about.kind === 'completion' || about.kind === 'undo';

export function addEntry(
  userId: number,
  added: Action & Pick<Envelope, 'untried' | 'ahead'>,
  state: Entry['state'],
): Entry {
  // Progress keeps its order also when the clock is set back.
  const before = isProgress(added) ? entriesOf(userId).filter(isProgress) : [];
  const at = Math.max(Date.now(), ...before.map((each) => each.at + 1));
  const made = { ...added, key: newKey(), userId, at, state };
  putEntry(made);
  return made;
}

export function removeEntry(removed: Entry): void {
  removeFromStorage(storageKeyOf(removed));
  replace(storageKeyOf(removed), []);
}

/** The entry as it is now. Undefined once it has been sent, replaced or discarded, in any tab. */
export const currentEntry = ({ key }: Entry) => outbox.get().find((each) => each.key === key);

export const entriesOf = (userId: number | undefined): Entry[] => outbox.get().filter((each) => each.userId === userId);

export function useEntries(): Entry[] {
  const { id } = useUser();
  return useStore(outbox).filter(({ userId }) => userId === id);
}

export const answerSubject = ({ asked: { question }, week = '' }: { asked: Asked; week?: string }): string =>
  `answer/${question.id}/${week}/${wordingOf(question)}`;

/** What she has written, if the entry holds any of that. */
export function textOf(about: Action): string | undefined {
  if (about.kind === 'answer') return answerText({ question: about.asked.question, value: about.value });
  return 'text' in about ? about.text : undefined;
}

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

export const isShownAsWaiting = ({ state }: Entry): boolean => state === 'waiting' || state === 'refused';
