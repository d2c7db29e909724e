import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall, defineRaw } from '../contract';
import { day, nothing, personRef, requiredMessage, timeOfDay } from '../fields';
import { audience } from '../membership/audience';

export const callRule = z.object({
  /** 1 is Monday. */
  weekday: z.int().check(z.minimum(1), z.maximum(7)),
  /** HH:MM in the academy's time zone. */
  time: timeOfDay,
  minutes: z.int().check(z.minimum(15), z.maximum(480)),
});
export type CallRule = z.output<typeof callRule>;

const seriesRef = z.object({
  id: z.number(),
  title: z.string(),
  /** The video meeting. May be empty. */
  link: coachOnly(z.string(), ''),
  /** 0 for a single event. */
  everyWeeks: z.number(),
});

/** A series of calls, or a single event, beside the weekly call. */
export const callSeries = z.extend(seriesRef, {
  /** Only administrators get it. */
  audience: z.optional(audience),
  /** The first call's day. */
  date: z.string(),
  time: z.string(),
  minutes: z.number(),
  lastDay: z.optional(z.string()),
});
export type CallSeries = z.output<typeof callSeries>;

export const groupCall = z.object({
  /**
   * The call's id: the Monday of the week that it belongs to, and in a further series also `_` and that series' id. It
   * stays the same when the call is moved.
   */
  week: z.string(),
  startsAt: z.string(),
  endsAt: z.string(),
  topicsDueAt: z.string(),
  state: z.enum(['regular', 'moved', 'cancelled']),
  /** When the call would start under the weekly rule. */
  plannedAt: z.string(),
  /** The time that a moved call had before, under the rule of that day. */
  movedFrom: z.optional(z.string()),
  takesTopics: z.boolean(),
  /** Absent for the weekly call. */
  series: z.optional(seriesRef),
});
export type GroupCall = z.output<typeof groupCall>;

/** Her own calls, of whichever series. */
export const callsAtHome = z.object({
  /** Absent if all that are left are cancelled. */
  next: z.optional(groupCall),
  /** Those before the next one. */
  cancelled: z.array(groupCall),
  /** The next call of the same series that still takes topics. */
  topicCall: z.optional(groupCall),
});
export type CallsAtHome = z.output<typeof callsAtHome>;

const topic = z.object({ id: z.number(), text: z.string(), from: personRef });
export type Topic = z.output<typeof topic>;

export const callWithTopics = z.extend(groupCall, { topics: coachOnly(z.array(topic), []) });
export type CallWithTopics = z.output<typeof callWithTopics>;

const callLists = {
  upcoming: z.array(callWithTopics),
  /** The recent past calls that had topics. */
  past: z.array(callWithTopics),
};

const schedule = z.object({
  rule: callRule,
  /** Of the weekly call. Both lists are empty if no package of hers includes it. */
  ...callLists,
  /** Her further series and single events. */
  series: z.array(z.extend(callSeries, callLists)),
});
export type Schedule = z.output<typeof schedule>;

export const getSchedule = defineCall({
  method: 'GET',
  path: 'group-calls',
  access: 'user',
  viewable: true,
  summary:
    "Get the weekly rule, and the caller's group calls of the next half year. A customer sees her own topics, an administrator everyone's",
  output: schedule,
});

export const saveCallRule = defineCall({
  method: 'PUT',
  path: 'group-calls/rule',
  access: 'admin',
  summary: 'Change the given parts of the weekly rule. Calls that were moved or cancelled stay moved or cancelled',
  input: z.partial(callRule),
  output: callRule,
});

export const moveCall = defineCall({
  method: 'POST',
  path: 'group-calls/:week/move',
  access: 'admin',
  summary:
    "Move one group call by less than a week, or a single event to any day. The date and time are in the academy's time zone",
  input: z.object({ date: day, time: timeOfDay }),
  output: groupCall,
});

export const cancelCall = defineCall({
  method: 'POST',
  path: 'group-calls/:week/cancel',
  access: 'admin',
  summary: 'Cancel one group call. Its topics move to the next call',
  output: groupCall,
});

export const restoreCall = defineCall({
  method: 'POST',
  path: 'group-calls/:week/restore',
  access: 'admin',
  summary: 'Undo the move or cancellation of a group call',
  output: groupCall,
});

export const sendTopic = defineCall({
  method: 'POST',
  path: 'group-calls/:week/topics',
  access: 'user',
  summary: 'Suggest a topic for a group call, until 24 hours before it starts',
  input: z.object({ text: requiredMessage }),
  output: topic,
  makesNew: true,
});

export const deleteTopic = defineCall({
  method: 'DELETE',
  path: 'topics/:id',
  access: 'user',
  summary: "Delete one of the caller's topics. An administrator may delete anyone's",
  output: nothing,
});

export const getCalendarLink = defineCall({
  method: 'GET',
  path: 'calendar-link',
  access: 'user',
  summary: "Get the URL of the caller's private calendar feed",
  output: z.object({ url: z.string() }),
});

export const renewCalendarLink = defineCall({
  ...getCalendarLink,
  method: 'POST',
  summary: "Replace the URL of the caller's calendar feed. The old URL stops working",
});

export const calendarFeed = defineRaw({
  method: 'GET',
  path: 'calendars/:token',
  access: 'public',
  summary: "Get a user's group calls and one-to-one calls as iCalendar. The secret URL is the only credential",
  answer: 'protocol',
});
