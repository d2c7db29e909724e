import * as z from 'zod/mini';
import { attachment } from '../content/attachments';
import { getIntroduction } from '../content/texts';
import { defineCall, defineRaw } from '../contract';
import { getLessonAnswers } from './answers';
import { getTranscript, getVideo } from './watching';

/** Larger material would fill a phone, and is not saved. */
export const LARGEST_MATERIAL = 20 * 1024 * 1024;

const savableFile = z.object({
  /** For `offline/modules/:id/files/:name`. It holds the version: a file that changes gets another name. */
  name: z.string(),
  bytes: z.number(),
  type: z.string(),
});
export type SavableFile = z.output<typeof savableFile>;

/** A poster, a picture of a text, captions or material, with the address that the usual calls give for it. */
const sideFile = z.extend(savableFile, { address: z.string(), fileName: z.optional(z.string()) });
export type SideFile = z.output<typeof sideFile>;

const bundledLesson = z.object({
  details: getVideo.output,
  transcript: getTranscript.videos.output,
  /** Only where it asks questions. */
  sheet: z.optional(getLessonAnswers.output),
  /** A text or an exercise has neither, and every other lesson at least one. */
  sound: z.optional(savableFile),
  video: z.optional(savableFile),
  /** Changes only when the coach replaces the file, and not when a smaller one is made from it. */
  upload: z.optional(z.string()),
  files: z.array(sideFile),
});
export type BundledLesson = z.output<typeof bundledLesson>;

/** It changes with every edit of the course or of captions, and then a saved bundle may be outdated. */
const revision = z.string();

export const getBundle = defineCall({
  method: 'GET',
  path: 'offline/modules/:id',
  access: 'user',
  summary:
    'Get all that a device needs to keep a module, its locked lessons included. The caller must have reached it, and its programme must allow saving',
  output: z.object({
    id: z.number(),
    revision,
    introduction: getIntroduction.output,
    attachments: z.array(attachment),
    lessons: z.array(bundledLesson),
    /** Lessons of which nothing is sent: another host has the video, or its file is lost. */
    leftOut: z.array(z.object({ id: z.number(), name: z.string(), reason: z.enum(['linked', 'no-file']) })),
    files: z.array(sideFile),
  }),
  silent: true,
});
export type Bundle = z.output<typeof getBundle.output>;

export const listSavable = defineCall({
  method: 'GET',
  path: 'offline/modules',
  access: 'user',
  summary: 'List the ids of the modules that the caller may save. A device removes every other one',
  output: z.object({ ids: z.array(z.number()), revision }),
  silent: true,
});

export const bundleFile = defineRaw({
  method: 'GET',
  path: 'offline/modules/:id/files/:name',
  access: 'user',
  summary: 'Get a file of a module that the caller may save, with ranges. An outdated name is not found',
  answer: 'file',
});
