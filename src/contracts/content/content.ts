import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { writtenSeparately } from '../contract';
import { packageLabel } from '../fields';

// Videos, modules and packages as every call shows them.

export const video = z.object({
  id: z.number(),
  name: z.string(),
  /** Absent for a video. */
  kind: z.optional(z.enum(['audio', 'text', 'exercise'])),
  /** An address that opens the lesson in a new tab. Empty while the video is locked or has no source. */
  url: z.string(),
  /**
   * False while the lesson is empty or its file is being converted. It is then skipped and does not count towards
   * progress.
   */
  playable: z.boolean(),
  /** In seconds; known for uploaded files. */
  duration: z.optional(z.number()),
  /** How long a text takes to read, and how many questions an exercise has. */
  readingMinutes: z.optional(z.number()),
  questionCount: z.optional(z.number()),
  /** Administrators only, since nobody else gets a draft. */
  draft: z.optional(z.boolean()),
  hls: z.optional(z.string()),
  /** An uploaded video's sound alone, with the same timeline. An audio lesson has none, since its `url` is sound. */
  sound: z.optional(z.string()),
  poster: z.optional(z.string()),
  /** The coach has picked the poster. Administrators only. */
  hasOwnPoster: z.optional(z.boolean()),
  /** The address for an iframe, when a video host's own player shows it. */
  embed: z.optional(z.string()),
  /** The address as it was pasted. Administrators only. */
  link: z.optional(z.string()),
  /** The name of the file that the video was added from. Administrators only. */
  fileName: z.optional(z.string()),
});
export type Video = z.output<typeof video>;
export type LessonKind = NonNullable<Video['kind']> | 'video';

export const welcomeVideo = z.pick(video, {
  kind: true,
  url: true,
  duration: true,
  hls: true,
  poster: true,
  embed: true,
});
export type WelcomeVideo = z.output<typeof welcomeVideo>;

export const courseModule = writtenSeparately(
  z.object({
    id: z.number(),
    /** May be empty. The module is then shown as "Modul {number}". */
    name: z.string(),
    /** The module's position in the package or list that it is part of, counted from 1. */
    number: z.number(),
    package: packageLabel,
    /** The ids of all packages that contain it. Administrators only. */
    packages: z.optional(z.array(z.number())),
    /** Its rule, with one of the two fields. Administrators only. */
    release: z.optional(z.object({ afterDays: z.optional(z.number()), on: z.optional(z.string()) })),
    /** It stands outside the order and the percentage, and its `number` is 0. */
    bonus: z.optional(z.boolean()),
    /** Its text comes from `modules/:id/introduction`. */
    hasIntroduction: z.optional(z.boolean()),
    /** Its first lesson is open to her, and its programme allows saving. It must also not wait for its day. */
    savable: z.optional(z.boolean()),
    cover: z.optional(z.string()),
    videos: coachOnly(z.array(video), []),
  }),
);
export type Module = z.output<typeof courseModule>;

/** `while-paid` has no end until a cancellation gives it one. */
export const lengthUnit = z.enum(['months', 'days', 'unlimited', 'while-paid']);
export type LengthUnit = z.output<typeof lengthUnit>;

export const isEndless = (unit: LengthUnit): unit is 'unlimited' | 'while-paid' =>
  unit === 'unlimited' || unit === 'while-paid';

/** A module opens some days after her first day, or on a date. */
export type Release = { afterDays: number } | { on: string };

export const packageDetails = z.object({
  id: z.number(),
  programmeId: z.number(),
  label: packageLabel,
  name: z.string(),
  /** Orders the packages of one programme, smallest first. */
  rank: z.number(),
  active: z.boolean(),
  /** How long a term lasts. `count` means nothing for an unlimited one. */
  length: z.object({ unit: lengthUnit, count: z.number() }),
  /** `length` in whole months: rounded up for days, and the most that a package can have for an unlimited one. */
  months: z.number(),
  moduleCount: z.number(),
  oneToOneCount: z.number(),
  /** For each one-to-one call, the number of the module after which it is due, or null if it is due at the end. */
  oneToOnePlan: z.array(z.nullable(z.number())),
  includesMobileNumber: z.boolean(),
  /** `calls` are the weekly group call and its recordings, and `community` the links for members. */
  includes: z.object({
    calls: z.boolean(),
    community: z.boolean(),
    workbook: z.boolean(),
    welcomePackage: z.boolean(),
  }),
  /** It, or its programme, is archived: it is not `active`, and is left out of choices. Who holds it keeps it. */
  archived: z.boolean(),
  /** Whether access is limited to the term. Absent when the academy's setting decides. */
  accessEndsWithTerm: z.optional(z.boolean()),
  /** Both may be empty. */
  priceText: coachOnly(z.string(), ''),
  checkoutUrl: coachOnly(z.string(), ''),
  /** That of its programme. */
  cover: z.optional(z.string()),
});
export type PackageDetails = z.output<typeof packageDetails>;

export const pack = z.extend(packageDetails, {
  modules: z.array(courseModule),
  /** Those of its programme, whoever gets them. Administrators only. */
  bonusModules: z.optional(z.array(courseModule)),
});
export type Pack = z.output<typeof pack>;
