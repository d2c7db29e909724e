import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { id, nothing, personRef } from '../fields';
import { audience } from '../membership/audience';

export const getBonus = defineCall({
  method: 'GET',
  path: 'modules/:id/bonus',
  access: 'admin',
  summary:
    'Get who has a bonus module: its audience, and the people who were given it one by one. Null for any other module',
  output: z.nullable(z.object({ audience, people: z.array(personRef) })),
});

export const saveBonus = defineCall({
  method: 'PUT',
  path: 'modules/:id/bonus',
  access: 'admin',
  summary:
    'Make a module a bonus for this audience, which may be empty. It leaves the order and the percentage, and all its videos open',
  input: z.object({ audience }),
  output: nothing,
});

export const endBonus = defineCall({
  method: 'DELETE',
  path: 'modules/:id/bonus',
  access: 'admin',
  summary: 'Put a bonus module back into its packages, at its former place',
  output: nothing,
});

export const listCustomerBonus = defineCall({
  method: 'GET',
  path: 'customers/:id/bonus-modules',
  access: 'admin',
  summary: 'List all bonus modules, with whether this customer has each and how many of its videos she has done',
  output: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      /** Only where the academy has several programmes. A copy's bonus has the name of its original. */
      programmeName: z.optional(z.string()),
      /** The coach has given it to her in person. */
      given: z.boolean(),
      /** She has it through a programme, a package or a group. */
      inAudience: z.boolean(),
      done: z.number(),
      playable: z.number(),
    }),
  ),
  silent: true,
});

export const giveBonus = defineCall({
  method: 'PUT',
  path: 'customers/:id/bonus-modules',
  access: 'admin',
  summary: 'Give a bonus module to one customer, or take that back. Her progress and notes stay',
  input: z.object({ module: id, given: z.boolean() }),
  output: nothing,
});
