import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { day, link, nothing, requiredLine, timeOfDay } from '../fields';
import { audience } from '../membership/audience';
import { callRule, callSeries } from './group-calls';

const MOST_WEEKS_APART = 12;

const details = z.object({
  title: requiredLine,
  /** The video meeting. May be empty. */
  link: z.optional(link),
  audience,
  /** The first call's day, which also gives the weekday. */
  date: day,
  /** HH:MM in the academy's time zone. */
  time: timeOfDay,
  minutes: callRule.shape.minutes,
  /** 0, or absent, for a single event. */
  everyWeeks: z.optional(z.int().check(z.minimum(0), z.maximum(MOST_WEEKS_APART))),
  lastDay: z.optional(z.nullable(day)),
});
export type SeriesDetails = z.output<typeof details>;

export const createSeries = defineCall({
  method: 'POST',
  path: 'call-series',
  access: 'admin',
  summary: 'Add a series of calls, or a single event, beside the weekly call. `group-calls` lists them',
  input: details,
  output: callSeries,
  makesNew: true,
});

export const updateSeries = defineCall({
  method: 'PATCH',
  path: 'call-series/:id',
  access: 'admin',
  summary:
    'Change the given parts of a series or a single event. Calls that have begun keep their time. A single event cannot become a series, nor the reverse',
  input: z.partial(details),
  output: callSeries,
});

export const deleteSeries = defineCall({
  method: 'DELETE',
  path: 'call-series/:id',
  access: 'admin',
  summary: 'Delete a series or a single event, with its topics',
  output: nothing,
});
