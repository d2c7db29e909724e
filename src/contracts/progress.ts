import * as z from 'zod/mini';
import { defineCall } from './contract';
import { nothing } from './fields';
import { limits } from './limits';
import { session } from './session';

export const percentage = z.object({ percent: z.number(), display: z.number() });
export type Percentage = z.output<typeof percentage>;

export const getProgress = defineCall({
  method: 'GET',
  path: 'users/progress',
  access: 'user',
  summary: 'How much of her package the caller has done',
  output: percentage,
  silent: true,
});

export const completeVideo = defineCall({
  method: 'POST',
  path: 'user/updateprogress',
  access: 'user',
  summary: 'Mark the open video `{moduleId}/{videoId}` as done',
  input: z.object({ completed: z.string().check(z.regex(/^[1-9]\d{0,9}\/[1-9]\d{0,9}$/)) }),
  output: session,
});

export const savePosition = defineCall({
  method: 'PUT',
  path: 'videos/:id/position',
  access: 'user',
  summary: 'Note that the caller has started a video, and how far she is',
  input: z.object({ seconds: z.number().check(z.minimum(0), z.maximum(limits.videoSeconds)) }),
  output: nothing,
  silent: true,
});
