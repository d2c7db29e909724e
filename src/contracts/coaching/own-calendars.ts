import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { link, nothing } from '../fields';

const ownCalendar = z.object({
  id: z.number(),
  /** All that is shown of its address, which is a secret. */
  host: z.string(),
  /** When it was last read in full. */
  readAt: z.string(),
  /** How many stretches of time it blocks in the next four weeks. */
  busyCount: z.number(),
  /** In German: why the last try failed. */
  problem: z.optional(z.string()),
  /** It has not been read for so long that no slots are offered. */
  isStale: z.boolean(),
});
export type OwnCalendar = z.output<typeof ownCalendar>;

export const listOwnCalendars = defineCall({
  method: 'GET',
  path: 'own-calendars',
  access: 'admin',
  summary: "List the coach's own calendars, whose busy times cannot be booked",
  output: z.array(ownCalendar),
});

export const addOwnCalendar = defineCall({
  method: 'POST',
  path: 'own-calendars',
  access: 'admin',
  summary:
    'Read the calendar at a private iCal address (https or webcal), and keep its busy times up to date. One that cannot be read is refused with the cause',
  input: z.object({ address: link.check(z.minLength(1)) }),
  output: z.object({ id: z.number() }),
});

export const rereadOwnCalendars = defineCall({
  ...listOwnCalendars,
  method: 'POST',
  path: 'own-calendars/read',
  summary: "Read the coach's own calendars now",
});

export const removeOwnCalendar = defineCall({
  method: 'DELETE',
  path: 'own-calendars/:id',
  access: 'admin',
  summary: "Forget the address and the busy times of one of the coach's own calendars",
  output: nothing,
});
