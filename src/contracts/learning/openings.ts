import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { id, nothing } from '../fields';

const opening = z.object({
  id: z.number(),
  programmeId: z.number(),
  /** The module's position in her package, counted from 1. */
  number: z.number(),
  name: z.string(),
  /** Her day by the module's rule. */
  opensOn: z.string(),
  /** The coach has opened it for her before that day. */
  early: z.boolean(),
});
export type Opening = z.output<typeof opening>;

export const listOpenings = defineCall({
  method: 'GET',
  path: 'customers/:id/openings',
  access: 'admin',
  summary: 'List the modules of all her programmes whose day is still to come',
  output: z.array(opening),
});

export const openEarly = defineCall({
  method: 'PATCH',
  path: 'customers/:id/openings',
  access: 'admin',
  summary:
    'Open a module for her before its day, or take that back. The order still holds, and videos that she has started stay open',
  input: z.object({ module: id, early: z.boolean() }),
  output: nothing,
});
