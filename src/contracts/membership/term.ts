import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { day, id, whichProgramme } from '../fields';

export const term = z.object({
  start: z.string(),
  /** Its last day. During a pause it moves on by one day each day. */
  end: z.string(),
  /** 0 on the last day, and below 0 after it. */
  daysLeft: z.number(),
  pausedSince: z.optional(z.string()),
  /** The coach has decided that access ends after this day, whatever the settings say. It is then also `end`. */
  accessEndsOn: z.optional(z.string()),
  /** The term has no end. `end` and `daysLeft` then hold stand-ins, which no screen may show. */
  endless: z.optional(z.boolean()),
  /** The package's length, where that is counted in days. */
  days: z.optional(z.number()),
  /** It lasts while it is paid. */
  whilePaid: coachOnly(z.optional(z.boolean())),
  /** Its subscription is cancelled, and paid up to this day. Access ends with the term, whatever the settings say. */
  paidUntil: coachOnly(z.optional(z.string())),
});
export type Term = z.output<typeof term>;

const barriers = ['paused', 'not-started', 'term-ended', 'completed', 'payment-missed', 'refunded'] as const;

/** Why a customer has no access to videos, recordings and calls. She keeps her profile, notes and support. */
export const barrier = z.enum(barriers);
export type Barrier = z.output<typeof barrier>;

/** Somebody else's barrier. If a payment is its cause, an assistant learns only that access is `closed`. */
export const customerBarrier = coachOnly(z.enum([...barriers, 'closed']), (cause) =>
  cause === 'payment-missed' || cause === 'refunded' ? 'closed' : cause,
);
export type CustomerBarrier = z.output<typeof customerBarrier>;

/** From here on the coach and the customer are told that the term ends. */
const ENDING_DAYS = 14;

/** A package of a few days would be ending from its first, so it does only in its last third. */
export const isEndingSoon = ({ daysLeft, pausedSince, days = Infinity }: Term): boolean =>
  !pausedSince && daysLeft >= 0 && daysLeft <= Math.min(ENDING_DAYS, days / 3);

export const saveTerm = defineCall({
  method: 'PATCH',
  path: 'customers/:id/term',
  access: 'admin',
  summary:
    'Set the first or the last day of the term. A new start alone takes the end with it. Without `enrolmentId` or `programme`, of her main enrolment',
  input: z.partial(z.object({ start: day, end: day, enrolmentId: id, programme: id })),
  output: term,
});

export const pauseTerm = defineCall({
  method: 'POST',
  path: 'customers/:id/pause',
  access: 'admin',
  summary: 'Pause the term from today. She has no access meanwhile',
  input: whichProgramme,
  output: term,
});

export const resumeTerm = defineCall({
  ...pauseTerm,
  method: 'DELETE',
  summary: 'End the pause. The end of the term has moved by its length',
});

export const saveAccessEnd = defineCall({
  method: 'PUT',
  path: 'customers/:id/access-end',
  access: 'admin',
  summary: 'Close her access after this day, whatever her term and the settings say',
  input: z.extend(whichProgramme, { lastDay: day }),
  output: term,
});

export const cancelAccessEnd = defineCall({
  method: 'DELETE',
  path: 'customers/:id/access-end',
  access: 'admin',
  summary: 'Take that back. The term ends as it did before',
  input: whichProgramme,
  output: term,
});
