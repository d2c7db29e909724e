import * as z from 'zod/mini';
import { defineCall } from '../contract';

const lock = z.object({
  kind: z.enum(['order', 'day', 'package', 'pause', 'payment', 'end', 'unfinished', 'audience']),
  /** What is shut, such as "Modul 6 bis 14". */
  subject: z.string(),
  /** In German: why, and what opens it. */
  reason: z.string(),
  moduleIds: z.array(z.number()),
});
export type Lock = z.output<typeof lock>;

const locks = z.object({
  /** German sentences on what keeps her from logging in, or that she never has. */
  login: z.array(z.string()),
  programmes: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      hasAccess: z.boolean(),
      accessReason: z.string(),
      locks: z.array(lock),
    }),
  ),
});
export type Locks = z.output<typeof locks>;

export const getLocks = defineCall({
  method: 'GET',
  path: 'customers/:id/locks',
  access: 'admin',
  viewable: true,
  summary: 'List all that is shut for this customer today, each with its reason',
  output: locks,
  silent: true,
});
