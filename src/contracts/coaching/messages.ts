import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { screenshot } from './screenshots';

/** One message, in a request or in a conversation about an answer. */
export const threadMessage = z.object({
  id: z.number(),
  /** From the coach or her assistant. */
  fromCoach: z.boolean(),
  /** The name of the assistant who wrote it. */
  author: z.optional(z.string()),
  /** Empty if she has sent only screenshots. */
  text: z.string(),
  screenshots: z.optional(z.array(screenshot)),
  createdAt: z.string(),
});
export type ThreadMessage = z.output<typeof threadMessage>;

/**
 * What the coach has read: a conversation's `revision`, or the id of the customer's last message in a request. If the
 * customer has done more since, it goes on waiting.
 */
export const seen = z.optional(z.int().check(z.minimum(0), z.maximum(limits.id)));
