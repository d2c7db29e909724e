import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { personRef } from '../fields';
import { callWithTopics } from './group-calls';

export const DAYS_LISTED = 28;

const appointment = z.object({
  startsAt: z.string(),
  endsAt: z.string(),
  meetingUrl: coachOnly(z.optional(z.string())),
  /** Each has either this or `group`. */
  oneToOne: z.optional(
    z.object({
      id: z.number(),
      customer: personRef,
      /** Absent if the call's term is no longer known. */
      programmeId: z.optional(z.number()),
      held: z.boolean(),
      topic: coachOnly(z.optional(z.string())),
      /** Only of a booked call that the academy has confirmed. She gets a mail when such a one changes. */
      changeableUntil: z.optional(z.string()),
    }),
  ),
  group: z.optional(callWithTopics),
});
export type Appointment = z.output<typeof appointment>;

export const listAppointments = defineCall({
  method: 'GET',
  path: 'appointments/:day',
  access: 'admin',
  assistant: true,
  summary: 'List all one-to-one calls, group calls and events of the four weeks from a day (YYYY-MM-DD), in order',
  output: z.array(appointment),
});

export const listTodaysAppointments = defineCall({
  ...listAppointments,
  path: 'appointments',
  summary: "List today's one-to-one calls, group calls and events, without those that are cancelled",
});
