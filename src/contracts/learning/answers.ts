import * as z from 'zod/mini';
import { ANSWER_LENGTH, isTooLong } from '../../common/answers';
import { lessonLimits } from '../../common/lesson-limits';
import { limits } from '../../common/limits';
import { defineCall, defineRaw } from '../contract';
import { atMost, day, id, imageFile, nothing, withoutNul } from '../fields';

const upTo = (length: number) => z.string().check(atMost(length), withoutNul);
const name = upTo(limits.nameLength);
const names = z.array(name).check(atMost(lessonLimits.options));

/** A question as she was asked it. The coach's later edits do not reach it. */
const askedQuestion = z.object({
  id: z.number(),
  kind: z.enum(['text', 'scale', 'choice', 'checklist', 'photo']),
  text: upTo(lessonLimits.questionLength),
  options: z.optional(names),
  scale: z.optional(
    z.object({ steps: z.int().check(z.minimum(1), z.maximum(lessonLimits.mostSteps)), low: name, high: name }),
  ),
  repeats: z.optional(id),
  weekly: z.optional(z.boolean()),
});
export type AskedQuestion = z.output<typeof askedQuestion>;

/** A text or a chosen option, a step of a scale from 1, or the ticked options. It is "" for a photo, and once emptied. */
const answerValue = z.union([z.string(), z.number(), z.array(z.string())]);
export type AnswerValue = z.output<typeof answerValue>;

/** An answer as those see it with whom it is shared. Its lesson, module and programme may have been deleted. */
export const answer = z.object({
  id: z.number(),
  question: askedQuestion,
  videoId: z.number(),
  moduleId: z.number(),
  programmeId: z.number(),
  lessonTitle: z.string(),
  moduleTitle: z.string(),
  /** The Monday of a weekly check-in. */
  week: z.optional(z.string()),
  value: answerValue,
  photo: z.optional(z.object({ url: z.string(), width: z.number(), height: z.number() })),
  shared: z.boolean(),
  sharedAt: z.optional(z.string()),
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type Answer = z.output<typeof answer>;

export const ownAnswer = z.extend(answer, {
  revision: z.number(),
  /** What she had written on another device when this value replaced it unseen. It stays until she dismisses it. */
  displaced: z.array(answerValue),
});
export type OwnAnswer = z.output<typeof ownAnswer>;

/** One point for each answer to a scale and to the questions that ask it again, oldest first. */
export const curve = z.object({
  /** As she was last asked. */
  question: askedQuestion,
  programmeId: z.number(),
  questionIds: z.array(z.number()),
  points: z.array(
    z.object({
      answerId: z.number(),
      value: z.number(),
      steps: z.number(),
      moduleTitle: z.string(),
      week: z.optional(z.string()),
      createdAt: z.string(),
    }),
  ),
});
export type Curve = z.output<typeof curve>;

const place = z.object({
  videoId: id,
  moduleId: id,
  programmeId: id,
  lessonTitle: upTo(limits.messageLength),
  moduleTitle: upTo(limits.messageLength),
});
export type Place = z.output<typeof place>;

const asked = z.object({ question: askedQuestion, place });
export type Asked = z.output<typeof asked>;

/** Who would read a shared answer. Sharing records her consent to these words. */
export const sharingNotice = z.object({ text: z.string(), agreed: z.boolean() });
export type SharingNotice = z.output<typeof sharingNotice>;

const answerSheet = z.object({
  asked: z.array(asked),
  /** Oldest first, with those that she has emptied. */
  answers: z.array(ownAnswer),
  curves: z.array(curve),
  /** The ids of those of its programmes in which she can share. */
  sharingIn: z.array(z.number()),
  notice: sharingNotice,
  /** Of check-ins: this week's Monday. */
  week: z.optional(z.string()),
});
export type AnswerSheet = z.output<typeof answerSheet>;

export const getLessonAnswers = defineCall({
  method: 'GET',
  path: 'videos/:id/answers',
  access: 'user',
  viewable: true,
  summary: "Get a lesson's questions with the caller's own answers, also those to questions since edited or deleted",
  output: answerSheet,
  silent: true,
});

export const getCheckIns = defineCall({
  method: 'GET',
  path: 'check-ins',
  access: 'user',
  viewable: true,
  summary: 'Get the weekly scales that the caller is asked this week, with her answers and curves',
  output: answerSheet,
  silent: true,
});

const writtenValue = z
  .union([z.string().check(withoutNul), z.int(), names])
  .check(z.refine((value) => !isTooLong(value), 'answer-too-long'));

export const saveAnswer = defineCall({
  method: 'PUT',
  path: 'questions/:id/answer',
  access: 'user',
  summary: `Save the caller's answer of up to ${ANSWER_LENGTH} characters, share it or take that back. It is private until \`shared\` is true, which records her consent`,
  input: z.partial(
    z.object({
      value: writtenValue,
      shared: z.boolean(),
      /** The Monday of a weekly check-in. */
      week: day,
      /** The revision that she has seen, or 0 for none. If another is stored, its value is kept in `displaced`. */
      basis: z.int(),
      /** Whoever sends several saves without waiting for answers numbers them. One that comes late or twice is ignored. */
      writer: z.object({ id: name, step: z.int() }),
      /** The question as she saw it. With it, the answer is kept although the question has changed or gone since. */
      asked,
    }),
  ),
  output: ownAnswer,
});

export const saveAnswerPhoto = defineCall({
  method: 'PUT',
  path: 'questions/:id/photo',
  access: 'user',
  summary:
    'Answer with a photo, which loses its metadata. Refused if it would replace another revision than `basis`, or if the question no longer reads as `question`',
  input: z.partial(
    z.object({
      basis: z.string().check(z.regex(/^\d{1,10}$/)),
      shared: z.enum(['true', 'false']),
      question: upTo(limits.messageLength),
    }),
  ),
  file: imageFile('photo'),
  output: ownAnswer,
});

export const updateAnswer = defineCall({
  method: 'PATCH',
  path: 'answers/:id',
  access: 'user',
  summary:
    "Share one of the caller's answers, unless it has changed since the revision `basis`; take that back; or dismiss one of its displaced values",
  input: z.partial(z.object({ shared: z.boolean(), basis: z.int(), dismiss: writtenValue })),
  output: ownAnswer,
});

export const deleteAnswer = defineCall({
  method: 'DELETE',
  path: 'answers/:id',
  access: 'user',
  summary: "Delete one of the caller's answers, with its photo and its conversation",
  output: nothing,
});

export const answerPhoto = defineRaw({
  method: 'GET',
  path: 'answers/:id/photo/:name',
  access: 'user',
  summary: "Get the photo of one of the caller's answers. An administrator may get that of a shared answer",
  answer: 'file',
});
