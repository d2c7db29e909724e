import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { id, nothing, personRef, postalAddress, requiredLine } from '../fields';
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
export type NeedKind = (typeof needKinds)[number];

export const NEEDS_PER_PAGE = 100;
/** After a mail to a customer, her row stays hidden for this many days. */
export const DAYS_TO_RESPOND = 7;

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

const callWithCount = z.extend(groupCall, { topics: coachOnly(z.number(), 0), meetingUrl: coachOnly(z.string(), '') });

const needList = z.object({
  /** One page of `total`. */
  needs: z.array(need),
  total: z.number(),
  /** How many rows there are of each kind that has any, whichever kind was asked for. */
  kinds: z.array(z.object({ kind: z.enum(needKinds), count: z.number() })),
});
export type NeedList = z.output<typeof needList>;

const choices = z.array(z.object({ id: z.number(), name: z.string() }));

const today = z.extend(needList, {
  putOff: z.number(),
  /** The requests among those whose promised 48 hours are over. */
  putOffOverdue: z.number(),
  /** What the list can be filtered by. It names programmes only if several have active customers. */
  scopes: z.object({ programme: choices, group: choices }),
  /** In the first programme. */
  standing: coachOnly(standing, { modules: [], finished: 0, notStarted: 0 }),
  /** The same for each programme that has active customers. Absent while there is only one. */
  standings: coachOnly(z.optional(z.array(z.extend(standing, { programmeId: z.number(), programmeName: z.string() })))),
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
  assistant: true,
  summary:
    'Who needs the coach today, where her customers stand, her next group call, and how far the packages are filled',
  output: today,
});

const needFilter = z.partial(z.object({ kind: z.enum(needKinds), programme: id, group: id }));
export type NeedFilter = z.output<typeof needFilter>;

/** `id` is the customer's. */
const rowName = z.object({ id: z.number(), key: z.string(), kind: z.enum(needKinds) });
export type RowName = z.output<typeof rowName>;

export const searchNeeds = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'admin/today/search',
  access: 'admin',
  assistant: true,
  summary: 'Get 100 rows of a kind, programme or group. Pages count from 1, and one past the end gives the last',
  input: z.extend(needFilter, { page: z.optional(id) }),
  /** `rows` names those of all pages, for a bulk action. */
  output: z.extend(needList, { page: z.number(), rows: z.array(rowName) }),
});

export const daysPutOff = z.int().check(z.minimum(1), z.maximum(365));

export const putOffNeed = defineCall({
  method: 'POST',
  path: 'customers/:id/put-off',
  access: 'admin',
  assistant: true,
  summary: 'Hide one row until the morning after so many days',
  input: z.object({ key: requiredLine, days: daysPutOff }),
  output: nothing,
});

export const showPutOffNeeds = defineCall({
  method: 'DELETE',
  path: 'admin/today/put-off',
  access: 'admin',
  assistant: true,
  summary: 'Show all rows again that were put off',
  output: nothing,
});
