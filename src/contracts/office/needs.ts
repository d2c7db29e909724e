import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing, personRef, postalAddress, requiredLine } from '../fields';
import { groupCall } from '../coaching/group-calls';
import { oneToOneCall } from '../coaching/one-to-one';
import { term } from '../membership/term';

/** Most pressing first. */
export const needKinds = [
  'support',
  'upgrade',
  'thread',
  'payment',
  'subscription-ended',
  'call-unconfirmed',
  'call-due',
  'term-ending',
  'term-over',
  'never-logged-in',
  'inactive',
  'welcome-package',
] as const;

const need = z.object({
  kind: z.enum(needKinds),
  /** Names the occasion among this customer's, for putting it off. */
  key: z.string(),
  /** `term` is hers in the programme that the row is about. */
  customer: z.extend(personRef, { invited: z.boolean(), programmeId: z.number(), term, address: postalAddress }),
  /** Absent while there is only one programme, and for a request. */
  programmeName: z.optional(z.string()),
  /** A German sentence on why she is listed. */
  reason: z.string(),
  /** The promised 48 hours are over. */
  overdue: z.optional(z.boolean()),
  requestId: z.optional(z.number()),
  /** Of her conversations, the one that has waited longest. */
  threadId: z.optional(z.number()),
  call: z.optional(oneToOneCall),
});
export type Need = z.output<typeof need>;

/** How many active customers stand at each module of a programme, and how many have done all of theirs. */
const standing = z.object({
  modules: z.array(z.object({ number: z.number(), name: z.string(), customers: z.number() })),
  finished: z.number(),
  /** Those who have watched nothing yet. They are counted at no module. */
  notStarted: z.number(),
});

const callWithCount = z.extend(groupCall, { topics: z.number(), meetingUrl: z.string() });

const today = z.object({
  /** The first 100 of `total`. */
  needs: z.array(need),
  total: z.number(),
  putOff: z.number(),
  /** The requests among those whose promised 48 hours are over. */
  putOffOverdue: z.number(),
  /** In the first programme. */
  standing,
  /** The same for each programme that has active customers. Absent while there is only one. */
  standings: z.optional(z.array(z.extend(standing, { programmeId: z.number(), programmeName: z.string() }))),
  /** The next group call that takes place, and how many topics it has. */
  nextCall: callWithCount,
  /** A call of a further series, or a single event, that comes before that weekly one. */
  soonerCall: z.optional(callWithCount),
  /** How far each package that is not archived is filled. Videos are counted when they play. */
  packages: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      programmeName: z.optional(z.string()),
      active: z.boolean(),
      modules: z.number(),
      emptyModules: z.number(),
      videos: z.number(),
      /** Not all that `videos` counts are videos. */
      hasOtherLessons: z.optional(z.boolean()),
    }),
  ),
});
export type Today = z.output<typeof today>;

export const getToday = defineCall({
  method: 'GET',
  path: 'admin/today',
  access: 'admin',
  summary:
    'Who needs the coach today, where her customers stand, her next group call, and how far the packages are filled',
  output: today,
});

export const putOffNeed = defineCall({
  method: 'POST',
  path: 'customers/:id/put-off',
  access: 'admin',
  summary: 'Hide one row until the morning after so many days',
  input: z.object({ key: requiredLine, days: z.int().check(z.minimum(1), z.maximum(365)) }),
  output: nothing,
});

export const showPutOffNeeds = defineCall({
  method: 'DELETE',
  path: 'admin/today/put-off',
  access: 'admin',
  summary: 'Show all rows again that were put off',
  output: nothing,
});
