import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing } from '../fields';

const keptFile = z.object({
  id: z.number(),
  kind: z.enum([
    'video',
    'replaced-video',
    'replaced-link',
    'material',
    'replaced-material',
    'recording',
    'introduction',
    'welcome-video',
  ]),
  name: z.string(),
  /** Where it was, such as the name of its module. */
  place: z.string(),
  /** The name of the deleted video that this material belongs to, and that has to come back first. */
  waitsForVideo: z.optional(z.string()),
  /** The deleted lesson is a text or an exercise. */
  isWritten: z.optional(z.boolean()),
  /** Its file has only sound. */
  isAudio: z.optional(z.boolean()),
  /** What tells it from the file that took its place: a link, the size of material, or a video's length in seconds. */
  link: z.optional(z.string()),
  bytes: z.optional(z.number()),
  duration: z.optional(z.number()),
  removedAt: z.string(),
  /** From this time on it is deleted for good. */
  keptUntil: z.string(),
});
export type KeptFile = z.output<typeof keptFile>;

export const listKeptFiles = defineCall({
  method: 'GET',
  path: 'bin',
  access: 'admin',
  summary: 'List the videos, recordings and attachments that were deleted or replaced in the last week, newest first',
  output: z.array(keptFile),
  silent: true,
});

export const restoreKeptFile = defineCall({
  method: 'POST',
  path: 'bin/:id/restore',
  access: 'admin',
  summary: 'Bring back what was deleted or replaced. A file that has taken its place goes to the bin',
  output: z.object({ name: z.string(), place: z.string() }),
});

export const deleteKeptFile = defineCall({
  method: 'DELETE',
  path: 'bin/:id',
  access: 'admin',
  summary: 'Delete an entry of the bin and its files for good',
  output: nothing,
});
