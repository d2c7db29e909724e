import * as z from 'zod/mini';
import { defineRaw } from '../contract';

/** A question as she was asked it. The coach's later edits do not reach it. */
const askedQuestion = z.object({
  id: z.number(),
  kind: z.enum(['text', 'scale', 'choice', 'checklist', 'photo']),
  text: z.string(),
  options: z.optional(z.array(z.string())),
  scale: z.optional(z.object({ steps: z.number(), low: z.string(), high: z.string() })),
  repeats: z.optional(z.number()),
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

export const answerPhoto = defineRaw({
  method: 'GET',
  path: 'answers/:id/photo/:name',
  access: 'user',
  summary: "Get the photo of one of the caller's answers. An administrator may get that of a shared answer",
  answer: 'file',
});
