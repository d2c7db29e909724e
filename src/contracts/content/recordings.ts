import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { nothing, requiredLine } from '../fields';
import { audience } from '../membership/audience';
import { uploadId } from './uploads';

export const recording = z.object({
  id: z.number(),
  /** The file name, as `callfolder` lists it. */
  name: z.string(),
  title: z.string(),
  /** The day of the call, as YYYY-MM-DD. */
  date: z.string(),
  /** Empty while the file still has to be converted or is missing. Only administrators see such a recording. */
  url: z.string(),
  /** Only administrators see a hidden recording. */
  hidden: z.boolean(),
  /** Only administrators get it. Without one, it is for the packages that include calls. */
  audience: z.optional(audience),
  duration: z.optional(z.number()),
  hls: z.optional(z.string()),
  /** Its sound alone, with the same timeline. */
  sound: z.optional(z.string()),
  poster: z.optional(z.string()),
});
export type Recording = z.output<typeof recording>;

const details = z.partial(
  z.object({
    title: requiredLine,
    date: z.iso.date('invalid-date'),
    hidden: z.boolean(),
    audience: z.nullable(audience),
  }),
);

export const listCallFolder = defineCall({
  method: 'GET',
  path: 'callfolder',
  access: 'user',
  summary: 'List the file names of the group call recordings, newest first',
  output: z.array(z.string()),
});

export const listRecordings = defineCall({
  method: 'GET',
  path: 'recordings',
  access: 'user',
  viewable: true,
  summary: 'List the recordings, newest first, each with the second at which the caller stopped',
  output: z.array(z.extend(recording, { seconds: z.number() })),
});

export const createRecording = defineCall({
  method: 'POST',
  path: 'recordings',
  access: 'admin',
  summary: 'Create a recording from a finished upload. Without a title or date, they are taken from the file name',
  input: z.extend(details, {
    name: requiredLine,
    upload: uploadId,
    /** If a recording has this content, it stays as it is and is returned with `alreadyThere`. */
    unlessKnown: z.optional(z.boolean()),
  }),
  output: z.extend(recording, { alreadyThere: z.optional(z.boolean()) }),
  makesNew: true,
});

export const updateRecording = defineCall({
  method: 'PATCH',
  path: 'recordings/:id',
  access: 'admin',
  summary: 'Change the title, the date or the audience of a recording, or hide it',
  input: details,
  output: recording,
});

export const deleteRecording = defineCall({
  method: 'DELETE',
  path: 'recordings/:id',
  access: 'admin',
  summary: 'Delete a recording. It stays in the bin for a week',
  output: nothing,
});

export const recordingFile = defineRaw({
  method: 'GET',
  path: 'calls/:name',
  access: 'user',
  summary: 'Get the file of a recording. Supports range requests',
  answer: 'file',
});
