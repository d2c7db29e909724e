import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { customerStatus, day, id, nothing, packageLabel } from '../fields';
import { mailReceipt } from '../messaging/mail';
import { customerBarrier, term } from './term';

const grantSource = z.enum(['order', 'coach', 'import', 'signup', 'api']);
export type GrantSource = z.output<typeof grantSource>;

/** A grant is held while an instalment of its order is missing, and ended once the order is reversed. */
const grantState = z.enum(['good', 'held', 'ended']);
export type GrantState = z.output<typeof grantState>;

/** One reason why she has an enrolment. */
const grant = z.object({
  id: z.number(),
  source: grantSource,
  state: grantState,
  packageName: z.string(),
  grantedOn: z.string(),
  /** The order that pays for it. With another source than `order`, the grant is tied to that order. */
  orderId: z.optional(z.number()),
  /** It is a change of package by hand. */
  isChange: z.boolean(),
  /** A later change of package has taken its place. */
  isReplaced: z.boolean(),
});

/** One person in one programme for one term. */
export const enrolment = z.object({
  id: z.number(),
  programmeId: z.number(),
  programmeName: z.string(),
  groupId: z.optional(z.number()),
  /** The fields `package`, `term`, `status` and `barrier` of a customer describe her main enrolment. */
  isMain: z.boolean(),
  package: packageLabel,
  packageName: z.string(),
  /** The best state among its grants. */
  state: coachOnly(grantState, 'good'),
  status: customerStatus,
  term,
  /** `deleteEnrolment` takes it, unless a one-to-one call belongs to it. */
  canTakeBack: coachOnly(z.boolean(), false),
  /** Oldest first. */
  grants: coachOnly(z.array(grant), []),
});
export type ShownEnrolment = z.output<typeof enrolment>;

/** What her enrolments in one programme give her today. */
export const accessSummary = z.object({
  programmeId: z.number(),
  groupId: z.optional(z.number()),
  package: packageLabel,
  status: customerStatus,
  term,
  barrier: z.optional(customerBarrier),
});

export const listPackageChoices = defineCall({
  method: 'GET',
  path: 'customers/:id/package-choices',
  access: 'admin',
  summary: 'The packages that an account can be changed to, each with the last day that its term would then have',
  output: z.array(z.object({ label: packageLabel, name: z.string(), programmeId: z.number(), termEnd: z.string() })),
});

export const createEnrolment = defineCall({
  method: 'POST',
  path: 'customers/:id/enrolments',
  access: 'admin',
  summary:
    "Give a customer a package, from today unless `start` or the group's start says otherwise. She is mailed unless `notify` is false. Refused while another term of hers runs in that programme",
  input: z.object({
    package: packageLabel,
    start: z.optional(day),
    group: z.optional(id),
    notify: z.optional(z.boolean()),
  }),
  output: z.extend(enrolment, {
    /** She has that package already, and no term was added. */
    alreadyEnrolled: z.boolean(),
    mail: mailReceipt,
  }),
  makesNew: true,
});

export const deleteEnrolment = defineCall({
  method: 'DELETE',
  path: 'customers/:id/enrolments',
  access: 'admin',
  summary:
    'Take back an enrolment that was made by mistake. Refused for her only one, and for one with an order or a one-to-one call',
  input: z.object({ enrolmentId: id }),
  output: nothing,
});
