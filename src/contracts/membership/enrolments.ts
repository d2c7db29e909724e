import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { customerStatus, day, id, packageLabel } from '../fields';
import { term } from './term';

const grantSource = z.enum(['order', 'coach', 'import', 'signup']);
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
  programmeName: z.string(),
  /** The fields `package`, `term`, `status` and `barrier` of a customer describe her main enrolment. */
  isMain: z.boolean(),
  package: packageLabel,
  packageName: z.string(),
  /** The best state among its grants. */
  state: grantState,
  status: customerStatus,
  term,
  /** Oldest first. */
  grants: z.array(grant),
});
export type ShownEnrolment = z.output<typeof enrolment>;

export const listPackageChoices = defineCall({
  method: 'GET',
  path: 'customers/:id/package-choices',
  access: 'admin',
  summary: 'The packages that an account can be changed to, each with the last day that its term would then have',
  output: z.array(z.object({ label: packageLabel, name: z.string(), termEnd: z.string() })),
});

export const createEnrolment = defineCall({
  method: 'POST',
  path: 'customers/:id/enrolments',
  access: 'admin',
  summary: "Give a customer a package, from today unless `start` or the group's start says otherwise",
  input: z.object({ package: packageLabel, start: z.optional(day), group: z.optional(id) }),
  output: enrolment,
  makesNew: true,
});
