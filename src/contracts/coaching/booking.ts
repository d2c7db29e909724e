import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { day, line, link, message, nothing, timeOfDay, whichProgramme } from '../fields';
import { oneToOneCall } from './one-to-one';

const between = (least: number, most: number) => z.int().check(z.minimum(least), z.maximum(most));

/** Hours of each week, on the academy's clock. */
const weeklyWindow = z
  .object({
    /** 1 is Monday. */
    weekday: between(1, 7),
    from: timeOfDay,
    to: timeOfDay,
  })
  .check(z.refine(({ from, to }) => from < to, { error: 'ends-too-early', path: ['to'] }));

/** Both days are included. */
const daysOff = z
  .object({ from: day, to: day })
  .check(z.refine(({ from, to }) => from <= to, { error: 'before-start', path: ['to'] }));

const hours = {
  /** The length of a call. */
  minutes: between(10, 480),
  /** With none, nobody books in the academy, and the booking link is offered instead. */
  windows: z.array(weeklyWindow).check(z.maxLength(70)),
};

const bookingRules = z.object({
  daysOff: z.array(daysOff).check(z.maxLength(200)),
  /** Kept free before and after each call and busy time. */
  bufferMinutes: between(0, 240),
  noticeHours: between(0, 720),
  weeksAhead: between(1, 52),
  /** The most one-to-one calls in a day. 0 sets no limit. */
  dailyMaximum: between(0, 48),
  /** Until how long before her call a customer may move or cancel it. */
  changeHours: between(0, 720),
  /** If it is empty, the weekly call's link is used. */
  meetingUrl: coachOnly(link, ''),
});

export const availability = z.extend(bookingRules, hours);
export type Availability = z.output<typeof availability>;

export const getAvailability = defineCall({
  method: 'GET',
  path: 'availability',
  access: 'admin',
  assistant: true,
  summary: 'Get the hours in which customers can book one-to-one calls, and the rules for booking',
  output: availability,
});

export const saveAvailability = defineCall({
  method: 'PUT',
  path: 'availability',
  access: 'admin',
  summary:
    "Set the weekly hours, on the academy's clock. No windows switch booking off. A rule that is left out stays as it is: at first a day's notice, six weeks ahead, and changes until a day before. Booked calls stay",
  input: z.extend(z.partial(bookingRules), hours),
  output: availability,
});

const slots = z.array(z.object({ startsAt: z.string() }));
export type Slots = z.output<typeof slots>;

export const listSlots = defineCall({
  method: 'GET',
  path: 'slots',
  access: 'user',
  viewable: true,
  assistant: true,
  summary: 'List the free times for a one-to-one call, in order. A customer gets those within her access',
  output: slots,
});

export const listSlotsForMoving = defineCall({
  method: 'GET',
  path: 'bookings/:id/slots',
  access: 'user',
  viewable: true,
  summary: "List the times to which one of the caller's booked calls could move",
  output: slots,
});

const bookingPage = z.object({
  /** `off` with no hours set, and `interrupted` while the coach's own calendar cannot be read. */
  state: z.enum(['open', 'off', 'interrupted']),
  minutes: z.number(),
  changeHours: z.number(),
  calls: z.array(oneToOneCall),
  /** Empty unless a call is due. */
  slots,
});
export type BookingPage = z.output<typeof bookingPage>;

export const getBookingPage = defineCall({
  method: 'GET',
  path: 'programmes/:id/bookings',
  access: 'user',
  viewable: true,
  summary: "Get the caller's one-to-one calls in a programme, and the times at which she can book one",
  output: bookingPage,
});

const wish = z.object({
  /** One of `GET slots`. */
  startsAt: z.iso.datetime({ offset: true, error: 'invalid-time' }),
  topic: z.optional(message),
  /** Such as "America/New_York". Her mails then name that time as well. */
  timeZone: z.optional(line),
});

const booking = z.object({ id: z.number(), startsAt: z.string() });

export const bookCall = defineCall({
  method: 'POST',
  path: 'bookings',
  access: 'user',
  summary:
    "Book a one-to-one call that is due. Without `programme`, from the first of the caller's programmes that has one",
  input: z.extend(wish, whichProgramme.shape),
  output: booking,
  makesNew: true,
});

export const changeBooking = defineCall({
  method: 'PATCH',
  path: 'bookings/:id',
  access: 'user',
  summary: "Move one of the caller's booked calls until its deadline, or change its topic until it begins",
  input: z.partial(wish),
  output: booking,
});

export const cancelBooking = defineCall({
  method: 'DELETE',
  path: 'bookings/:id',
  access: 'user',
  summary: "Cancel one of the caller's booked calls until its deadline. It is then due again",
  output: nothing,
});
