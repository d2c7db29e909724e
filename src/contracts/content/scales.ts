import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { scale } from './questions';

const askedScale = z.object({
  /** The value for a question's `repeats`. */
  id: z.number(),
  text: z.string(),
  scale,
  /** The name of the lesson that asks it first. */
  lesson: z.string(),
});
export type AskedScale = z.output<typeof askedScale>;

export const listScales = defineCall({
  method: 'GET',
  path: 'modules/:id/scales',
  access: 'admin',
  summary: "List the scales of a module's programme that a lesson can ask again, each once",
  output: z.array(askedScale),
  silent: true,
});
