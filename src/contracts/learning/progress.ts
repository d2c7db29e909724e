import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { session } from './session';

export const percentage = z.object({ percent: z.number(), display: z.number() });
export type Percentage = z.output<typeof percentage>;

export const getProgress = defineCall({
  method: 'GET',
  path: 'users/progress',
  access: 'user',
  viewable: true,
  summary: "Get the percentage of her package's videos that the caller has completed",
  output: percentage,
  silent: true,
});

export const completeVideo = defineCall({
  method: 'POST',
  path: 'user/updateprogress',
  access: 'user',
  summary: 'Mark an unlocked video as completed. `completed` has the form `{moduleId}/{videoId}`',
  input: z.object({ completed: z.string().check(z.regex(/^[1-9]\d{0,9}\/[1-9]\d{0,9}$/)) }),
  output: session,
});

export const undoCompletion = defineCall({
  method: 'DELETE',
  path: 'videos/:id/completion',
  access: 'user',
  summary: 'Undo the completion of the video that the caller completed last in its programme, or of any bonus video',
  output: session,
});
