import * as z from 'zod/mini';
import { insightPeriods } from '../../common/insights';
import { defineCall } from '../contract';

/** The ids of customers. A figure is the length of such lists, so it always agrees with the people behind it. */
const people = z.array(z.number());
const named = z.object({ id: z.number(), name: z.string() });
const lessonKind = z.enum(['video', 'audio', 'text', 'exercise']);
const period = z.enum(insightPeriods);

const answerTimes = z.object({
  /** How many waits the median is taken of. */
  base: z.number(),
  /** Absent while there are too few. */
  medianMinutes: z.optional(z.number()),
  /** The median rests on a wait that still lasts, and so can only grow. */
  isAtLeast: z.boolean(),
  /** How many waits have taken longer than promised, how many still last, and how many ended without a reply. */
  late: z.number(),
  open: z.number(),
  closedSilently: z.number(),
  answered: people,
  keptWaiting: people,
  waiting: people,
});

const moduleFigure = z.extend(named, {
  number: z.number(),
  /** How many have had time for it, and how many of those have completed it. */
  base: z.number(),
  done: z.number(),
  /** Those of the base for whom it is the first that is not done, and who have stopped. */
  stopped: people,
  /** Those among them who could go on today. */
  reachable: people,
});

const insights = z.object({
  choices: z.object({ programmes: z.array(named), groups: z.array(named), periods: z.array(period) }),
  chosen: z.object({ programme: z.number(), group: z.optional(z.number()), period }),
  /** How many have ever been in the chosen programme and group. */
  members: z.number(),
  /** They are in no figure but the answer times. */
  leftOut: z.object({ notStarted: people, paused: people, unpaid: people }),
  activity: z.object({ active: people, away: people }),
  /** `early` have finished within a term that still runs, and do not count yet. */
  finishing: z.object({ finished: people, unfinished: people, early: people }),
  /** Absent while there is no other programme. `early` have gone on, but do not count yet. */
  onward: z.optional(
    z.object({ wentOn: people, didNot: people, early: people, programmes: z.array(z.extend(named, { people })) }),
  ),
  answerTimes,
  modules: z.array(moduleFigure),
  stuck: z.object({
    base: z.number(),
    /** The most crowded first. */
    lessons: z.array(z.extend(named, { kind: lessonKind, moduleNumber: z.number(), people })),
  }),
  /** The lessons that can have a viewing curve, in the order of the course. */
  videoIds: z.array(z.number()),
});
export type Insights = z.output<typeof insights>;

export const getInsights = defineCall({
  method: 'GET',
  path: 'insights/:programme/:group/:period',
  access: 'admin',
  summary:
    'The figures of one programme. `programme` and `group` are ids, and `period` is 3, 6 or 12 months or `all`. Any other value means the default, and `chosen` says what was taken',
  output: insights,
});

const viewingCurve = z.extend(named, {
  moduleNumber: z.number(),
  seconds: z.number(),
  viewers: z.number(),
  /** How many got as far as the start of each twentieth. Absent while there are too few viewers. */
  reached: z.optional(z.array(z.number())),
});
export type ViewingCurve = z.output<typeof viewingCurve>;

export const getViewingCurve = defineCall({
  method: 'GET',
  path: 'videos/:id/viewing-curve',
  access: 'admin',
  summary: 'How far the viewers of an uploaded video or audio got, as sums over all of them',
  output: viewingCurve,
});

export const listViewingCurves = defineCall({
  method: 'GET',
  path: 'programmes/:id/viewing-curves',
  access: 'admin',
  summary: 'The viewing curves of all uploaded videos and audios of a programme, in the order of the course',
  output: z.array(viewingCurve),
});
