import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { day, nothing, timeOfDay, whichProgramme } from '../fields';

/** One call that her package includes, or one that the coach gave beyond them. */
export const oneToOneCall = z.object({
  number: z.number(),
  /** The number of the module after which it is due. Absent when it is due at the end, or an extra. */
  afterModule: z.optional(z.number()),
  extra: z.boolean(),
  state: z.enum(['later', 'due', 'booked', 'held']),
  /** `id` and `startsAt` are present once the call is booked or held. One from an import has no time. */
  id: z.optional(z.number()),
  startsAt: z.optional(z.string()),
  /** Its length, while it is booked. */
  minutes: z.optional(z.number()),
  /** What she wants to talk about. No assistant gets it. */
  topic: coachOnly(z.optional(z.string())),
  /** Of a booked call that the academy has confirmed. */
  meetingUrl: coachOnly(z.optional(z.string())),
  /** Until then she can move or cancel such a call herself. */
  changeableUntil: z.optional(z.string()),
});
export type OneToOneCall = z.output<typeof oneToOneCall>;

const appointment = z.object({ date: day, time: timeOfDay, held: z.boolean() });

export const recordOneToOneCall = defineCall({
  method: 'POST',
  path: 'customers/:id/one-to-one-calls',
  access: 'admin',
  assistant: true,
  summary:
    "Record a customer's booked or held one-to-one call. The date and time are in the academy's time zone. With hours set, a coming call is confirmed to both by mail",
  input: z.extend(appointment, whichProgramme.shape),
  makesNew: true,
  output: z.object({
    id: z.number(),
    /** She has a call at that time, which stays as it is. */
    alreadyRecorded: z.boolean(),
  }),
});

export const updateOneToOneCall = defineCall({
  method: 'PUT',
  path: 'one-to-one-calls/:id',
  access: 'admin',
  assistant: true,
  summary: 'Move a one-to-one call, or record that it was held. What is left out stays as it is',
  input: z.partial(appointment),
  output: nothing,
});

export const deleteOneToOneCall = defineCall({
  method: 'DELETE',
  path: 'one-to-one-calls/:id',
  access: 'admin',
  assistant: true,
  summary:
    'Delete a recorded one-to-one call, so that it counts as open again. With hours set, both are told of a coming one',
  output: nothing,
});
