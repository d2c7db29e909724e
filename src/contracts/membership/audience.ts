import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { id } from '../fields';

const ids = z.array(id).check(z.maxLength(500));

/** Everybody who has access today through one of these programmes, packages or groups. */
export const audience = z.object({ programmes: ids, packages: ids, groups: ids });
export type Audience = z.output<typeof audience>;

export const countAudience = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'audiences/count',
  access: 'admin',
  summary: 'Count the customers in an audience today, and those who will be in it once their start has come',
  input: audience,
  output: z.object({ people: z.number(), waiting: z.number() }),
  silent: true,
});
