import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { requiredLine } from '../fields';
import { moment } from './notes';

/** A module's own material and its introduction have a `moduleId` and no `videoId`. */
const hit = z.object({
  ...moment,
  foundIn: z.enum(['title', 'note', 'transcript', 'description', 'text', 'introduction', 'question', 'material']),
  text: z.string(),
});
export type Hit = z.output<typeof hit>;

/** A POST, so that the search words stay out of the logs of proxies. */
export const search = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'search',
  access: 'user',
  viewable: true,
  summary:
    'Search the titles, descriptions, texts, introductions, questions, transcripts and material names of what the caller may watch, and her notes on them',
  input: z.object({ query: requiredLine }),
  output: z.object({ hits: z.array(hit), more: z.boolean() }),
  silent: true,
});
