import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { id, nothing } from '../fields';

/** A `reply` is one from support. Those in her workbook are counted by their conversation. */
const newsKind = z.enum(['reply', 'module', 'recording']);
export type NewsKind = z.output<typeof newsKind>;

export const newsItem = z.object({
  kind: newsKind,
  id: z.number(),
  /** A recording's title, or the start of a reply. Her session describes a module. */
  text: z.optional(z.string()),
});
export type NewsItem = z.output<typeof newsItem>;

export const markSeen = defineCall({
  method: 'PUT',
  path: 'user/news/seen',
  access: 'user',
  summary: "Record that the caller has seen these of her home page's news. An id that is no news to her is ignored",
  input: z.object({ kind: newsKind, ids: z.array(id) }),
  output: nothing,
  silent: true,
});
