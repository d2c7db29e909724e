import * as z from 'zod/mini';
import { lessonLimits } from '../../common/lesson-limits';
import { atMost, id, line, requiredLine, requiredMessage, withoutNul } from '../fields';

export const questionKind = z.enum(['text', 'scale', 'choice', 'checklist', 'photo']);
export type QuestionKind = z.output<typeof questionKind>;

/** It runs from 1 to `steps`. The words for its two ends may be empty. */
export const scale = z.object({ steps: z.number(), low: z.string(), high: z.string() });
export type Scale = z.output<typeof scale>;

export const DEFAULT_SCALE: Scale = { steps: 5, low: '', high: '' };

export const question = z.object({
  /** Never reused. It stays through an edit, a move and the bin. */
  id: z.number(),
  kind: questionKind,
  text: z.string(),
  /** Of a choice or a checklist. No two are alike. */
  options: z.optional(z.array(z.string())),
  scale: z.optional(scale),
  /** The id of the scale that this one asks again. That one repeats no other, and may have been deleted. */
  repeats: z.optional(z.number()),
  /** The scale is also asked once a week. */
  weekly: z.optional(z.boolean()),
});
export type Question = z.output<typeof question>;

const writtenQuestion = z.object({
  /** Names the question of this lesson that is edited. With another kind it becomes a new question. */
  id: z.optional(id),
  kind: questionKind,
  text: requiredMessage.check(atMost(lessonLimits.questionLength)),
  options: z.optional(
    z.array(requiredLine).check(z.maxLength(lessonLimits.options, { error: 'too-many-options', abort: true })),
  ),
  scale: z.optional(
    z.object({
      steps: z.int().check(z.minimum(lessonLimits.fewestSteps), z.maximum(lessonLimits.mostSteps)),
      low: z.optional(line),
      high: z.optional(line),
    }),
  ),
  repeats: z.optional(id),
  weekly: z.optional(z.boolean()),
});
export type WrittenQuestion = z.output<typeof writtenQuestion>;

/** Markdown. It is not trimmed, because spaces at its start have a meaning. */
export const richText = z
  .string()
  .check(z.maxLength(lessonLimits.textLength, { error: 'text-too-long', abort: true }), withoutNul);

/** What any lesson can carry beside its file or link. */
export const lessonFields = {
  text: z.optional(richText),
  /** All of them, in order. A question that is left out is deleted, and its answers stay. */
  questions: z.optional(
    z.array(writtenQuestion).check(z.maxLength(lessonLimits.questions, { error: 'too-many-questions', abort: true })),
  ),
  /** Customers do not see a draft. */
  draft: z.optional(z.boolean()),
};
