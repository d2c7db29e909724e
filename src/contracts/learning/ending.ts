import * as z from 'zod/mini';
import { endingLimits, quotingLevels } from '../../common/ending';
import { defineCall, defineRaw } from '../contract';
import { atMost, message, nothing, requiredLine } from '../fields';
import { answer } from './answers';

export const feedback = z.object({
  /** Each with its question as she was asked it. */
  answers: z.array(z.object({ question: z.string(), text: z.string() })),
  sentAt: z.optional(z.string()),
  quoting: z.enum(quotingLevels),
  /** When she last chose. */
  quotingAt: z.optional(z.string()),
});
export type Feedback = z.output<typeof feedback>;

const offer = z.object({
  title: z.string(),
  text: z.string(),
  priceText: z.string(),
  /** `url` is outside the academy for `buy` and `link`, and one of its paths for the others. */
  action: z.enum(['buy', 'link', 'upgrade', 'ask']),
  url: z.string(),
});
export type Offer = z.output<typeof offer>;

const finish = z.object({
  finishedOn: z.string(),
  moduleCount: z.number(),
  lessonCount: z.number(),
  farewell: z.string(),
  /** Her own answers, private ones included. */
  comparisons: z.array(z.object({ first: answer, last: answer })),
  questions: z.array(z.string()),
  hasCertificate: z.boolean(),
  offer: z.optional(offer),
});
export type Finish = z.output<typeof finish>;

const ending = z.object({
  programmeId: z.number(),
  programmeName: z.string(),
  /** Absent where she has only her feedback left, as after an undo. */
  finish: z.optional(finish),
  feedback,
});
export type Ending = z.output<typeof ending>;

export const getEnding = defineCall({
  method: 'GET',
  path: 'programmes/:id/ending',
  access: 'user',
  viewable: true,
  summary:
    'What the caller gets for having finished a programme, and her feedback. Null if she has neither. An administrator gets a preview',
  output: z.nullable(ending),
});

export const sendFeedback = defineCall({
  method: 'PATCH',
  path: 'programmes/:id/feedback',
  access: 'user',
  summary:
    'Give the coach feedback on a finished programme. An empty text removes that answer, and answers that are not named stay',
  input: z.object({
    answers: z
      .array(z.object({ question: requiredLine, text: message.check(atMost(endingLimits.answerLength)) }))
      .check(atMost(endingLimits.answers)),
  }),
  output: feedback,
});

export const deleteFeedback = defineCall({
  method: 'DELETE',
  path: 'programmes/:id/feedback',
  access: 'user',
  summary: "Delete the caller's feedback on a programme, and with it her permission to quote",
  output: nothing,
});

export const permitQuoting = defineCall({
  method: 'PUT',
  path: 'programmes/:id/feedback/quoting',
  access: 'user',
  summary: "Give, narrow or take back the permission to quote the caller's feedback",
  input: z.object({ quoting: z.enum(quotingLevels) }),
  output: feedback,
});

export const certificateFile = defineRaw({
  method: 'GET',
  path: 'programmes/:id/certificate',
  access: 'user',
  viewable: true,
  summary:
    "Get the caller's certificate of attendance as PDF, where the coach has switched it on. An administrator gets a sample",
  answer: 'protocol',
});
