import * as z from 'zod/mini';
import { defineCall, defineRaw } from './contract';
import { nothing, requiredLine } from './fields';
import { uploadId } from './uploads';

const recording = z.object({
  /** The file name, as `callfolder` lists it. */
  name: z.string(),
  title: z.string(),
  /** The day of the call, as YYYY-MM-DD. */
  date: z.string(),
  url: z.string(),
});
export type Recording = z.output<typeof recording>;

export const listCallFolder = defineCall({
  method: 'GET',
  path: 'callfolder',
  access: 'user',
  summary: 'The file names of the group call recordings, newest first',
  output: z.array(z.string()),
});

export const listRecordings = defineCall({
  method: 'GET',
  path: 'recordings',
  access: 'user',
  summary: 'The recordings with title and date, newest first',
  output: z.array(recording),
});

export const createRecording = defineCall({
  method: 'POST',
  path: 'recordings',
  access: 'admin',
  summary: 'Turn a finished upload into a recording',
  input: z.object({ name: requiredLine, upload: uploadId }),
  output: recording,
});

export const deleteRecording = defineCall({
  method: 'DELETE',
  path: 'recordings/:name',
  access: 'admin',
  summary: 'Delete a recording and its file',
  output: nothing,
});

export const recordingFile = defineRaw({
  method: 'GET',
  path: 'calls/:name',
  access: 'user',
  summary: 'The file of a recording, with range requests',
  answer: 'file',
});
