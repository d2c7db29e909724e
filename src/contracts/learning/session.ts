import * as z from 'zod/mini';
import { pack } from '../content/content';
import { writtenSeparately } from '../contract';
import { packageLabel, personRef, postalAddress, userType } from '../fields';
import { barrier, term } from '../membership/term';

/** What the session user and a customer in a list have in common. */
export const personShape = {
  ...personRef.shape,
  phone: z.string(),
  type: userType,
  /** An administrator with fewer rights. Absent for everybody else. */
  assistant: z.optional(z.boolean()),
  package: packageLabel,
  term,
};

/** Keyed by `moduleId` and by `moduleId/videoId`. What is locked has no entry. */
const states = writtenSeparately(z.record(z.string(), z.enum(['unlocked', 'completed'])));

/** What she has in one programme. */
export const programmeView = z.object({
  /** Only where she has several programmes. */
  programmeName: z.optional(z.string()),
  package: packageLabel,
  term,
  barrier: z.optional(barrier),
  /** Its link is empty unless she has access or waits for her start. */
  group: z.optional(z.object({ name: z.string(), communityUrl: z.string() })),
  /** The group of a later term that is booked, while the other fields describe an earlier one. */
  comingGroup: z.optional(z.object({ name: z.string(), communityUrl: z.string(), start: z.string() })),
  /** The name of a larger package that she will have again once its missed instalment is paid. */
  heldPackageName: z.optional(z.string()),
  /** Her programme has no larger package, not even one that is not offered. */
  hasLargestPackage: z.optional(z.boolean()),
  /** Her programme has no other package, archived ones aside. */
  hasOnlyPackage: z.optional(z.boolean()),
  /** An administrator's holds every module. */
  pack,
  progress: states,
  /** Absent when the programme's order is strict. */
  order: z.optional(z.enum(['modules', 'free'])),
  /** The day on which each module opens that she still waits for, keyed by its id. The order holds besides. */
  opensOn: z.optional(z.record(z.string(), z.string())),
  /** Where "Weiter ansehen" leads; absent when nothing is left to watch. */
  nextVideo: z.optional(z.object({ moduleId: z.number(), videoId: z.number(), seconds: z.number() })),
  /** The id of the one video of this programme whose completion she may take back. */
  latestCompletion: z.optional(z.number()),
});
export type ProgrammeView = z.output<typeof programmeView>;

/** The fields of `programmeView` describe her main programme. */
const sessionUser = z.object({
  ...personShape,
  address: postalAddress,
  /** An administrator who must set up one-time codes before she can do anything else. */
  needsCodes: z.optional(z.boolean()),
  /** A lesson of hers asks a question, so she has a workbook to fill. */
  hasExercises: z.optional(z.boolean()),
  ...programmeView.shape,
  /** Absent where she has only one. */
  otherProgrammes: z.optional(z.array(programmeView)),
  /** Her bonus modules, which belong to her and not to one programme. Absent where she has none. */
  bonus: z.optional(z.object({ modules: pack.shape.modules, progress: states })),
});
export type SessionUser = z.output<typeof sessionUser>;

export const session = z.object({ user: sessionUser, jwt: z.string() });
export type Session = z.output<typeof session>;
