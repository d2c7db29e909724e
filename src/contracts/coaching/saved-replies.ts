import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing, requiredLine, requiredMessage } from '../fields';

/** The text keeps its placeholders. With `coachOnly`, no assistant sees it. */
const savedReply = z.object({ id: z.number(), title: z.string(), text: z.string(), coachOnly: z.boolean() });
export type SavedReply = z.output<typeof savedReply>;

export const listSavedReplies = defineCall({
  method: 'GET',
  path: 'saved-replies',
  access: 'admin',
  assistant: true,
  summary: 'List the saved replies by title, and say whether the academy has an assistant',
  output: z.object({ replies: z.array(savedReply), hasAssistant: z.boolean() }),
  silent: true,
});

export const createSavedReply = defineCall({
  method: 'POST',
  path: 'saved-replies',
  access: 'admin',
  summary: 'Save a reply for later use. It may hold {vorname}, {nachname} and {academy}',
  input: z.object({ title: requiredLine, text: requiredMessage, coachOnly: z.optional(z.boolean()) }),
  output: savedReply,
  makesNew: true,
});

export const updateSavedReply = defineCall({
  method: 'PATCH',
  path: 'saved-replies/:id',
  access: 'admin',
  summary: 'Change a saved reply',
  input: z.partial(createSavedReply.input),
  output: savedReply,
});

export const deleteSavedReply = defineCall({
  method: 'DELETE',
  path: 'saved-replies/:id',
  access: 'admin',
  summary: 'Delete a saved reply. What was sent with it stays',
  output: nothing,
});
