import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { day, nothing, timeOfDay } from '../fields';
import { letter, sentMailing } from './outbox';

/** `date` and `time` are on Berlin's clock. */
const plan = z.extend(letter, { date: day, time: timeOfDay });
export type MailingPlan = z.output<typeof plan>;

const scheduledMailing = z.extend(letter, {
  id: z.number(),
  /** A list has lost those who were erased since, and may be empty. */
  to: z.union([
    ...letter.shape.to.def.options,
    z.object({ people: z.array(z.number()), name: z.optional(z.string()) }),
  ]),
  /** The recipients in German words. */
  toName: z.string(),
  sendAt: z.string(),
  /** Its mails are being queued, and it can no longer be changed. */
  sending: z.boolean(),
  /**
   * Why it waits for the coach. `late`: no server ran at its time. `restored`: it was due before a backup was restored,
   * and so may have gone already. `nobody`: it would have reached nobody.
   */
  held: z.optional(z.enum(['late', 'restored', 'nobody'])),
});
export type ScheduledMailing = z.output<typeof scheduledMailing>;

export const listScheduledMailings = defineCall({
  method: 'GET',
  path: 'scheduled-mailings',
  access: 'admin',
  summary: 'List the mailings that have yet to go, the earliest first',
  output: z.array(scheduledMailing),
  silent: true,
});

export const scheduleMailing = defineCall({
  method: 'POST',
  path: 'scheduled-mailings',
  access: 'admin',
  summary: "Schedule a mailing for a time on Berlin's clock. Its recipients are decided when it goes",
  input: plan,
  output: scheduledMailing,
  makesNew: true,
});

export const changeScheduledMailing = defineCall({
  method: 'PATCH',
  path: 'scheduled-mailings/:id',
  access: 'admin',
  summary: 'Change a mailing that has yet to go. One that waits for the coach needs a new time',
  input: z.partial(plan),
  output: scheduledMailing,
});

export const sendScheduledMailing = defineCall({
  method: 'POST',
  path: 'scheduled-mailings/:id/send',
  access: 'admin',
  summary: 'Send a scheduled mailing now',
  output: sentMailing,
});

export const cancelScheduledMailing = defineCall({
  method: 'DELETE',
  path: 'scheduled-mailings/:id',
  access: 'admin',
  summary: 'Discard a mailing that has yet to go',
  output: nothing,
});
