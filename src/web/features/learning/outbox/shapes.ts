// What an entry of the outbox looks like in storage. A later release must still read these shapes.
import * as z from 'zod/mini';
import { answerText } from '../../../../common/answers';
import type { AnswerValue, Asked } from '../../../../contracts/learning/answers';
import { watchableKinds } from '../../../../contracts/learning/watching';
import type { ProblemCode } from '../../../lib/api-error';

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
});
type Envelope = z.output<typeof envelope>;

export const storedEntry = z.intersection(envelope, action);
export type Entry<Kind extends Action['kind'] = Action['kind']> = Envelope & Action & { kind: Kind };

/** What she has written, if the entry holds any of that. */
export function textOf(about: Action): string | undefined {
  if (about.kind === 'answer') return answerText({ question: about.asked.question, value: about.value });
  return 'text' in about ? about.text : undefined;
}
