import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { line } from '../fields';
import { coachNote } from './customer-page';

const timelineEntry = z.object({
  /** Unique in her timeline. */
  key: z.string(),
  kind: z.enum([
    'share',
    'message',
    'reply',
    'topic',
    'start',
    'module',
    'call',
    'parcel',
    'finish',
    'ending',
    'order',
    'note',
  ]),
  /** Of a start, a parcel, a finish and the ending of a term, only the day is known. */
  at: z.string(),
  /** In German, like `detail`. */
  title: z.string(),
  detail: z.optional(z.string()),
  /** The start of what was written. */
  quote: z.optional(z.string()),
  /** It still waits for an answer. */
  waiting: z.optional(z.boolean()),
  threadId: z.optional(z.number()),
  requestId: z.optional(z.number()),
  programmeId: z.optional(z.number()),
  note: coachOnly(z.optional(coachNote)),
});
export type TimelineEntry = z.output<typeof timelineEntry>;

export const getTimeline = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'customers/:id/timeline',
  access: 'admin',
  assistant: true,
  summary:
    "Twenty entries of a customer's timeline, newest first. `next` is the `before` of the following ones. An assistant gets no notes, answers, topics or orders",
  input: z.object({ before: z.optional(line.check(z.regex(/^\d{4}-[\d:.TZ-]+ [\w-]+$/))) }),
  output: z.object({ entries: z.array(timelineEntry), next: z.optional(z.string()) }),
});
