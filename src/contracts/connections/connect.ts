import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { email } from '../email-field';
import { day, id, line, requiredLine } from '../fields';
import { barrier } from '../membership/term';

// All that an API key can do. These shapes are shared with no other call, so that none grows a field by accident.

const named = z.object({ id: z.number(), name: z.string() });

const access = z.object({
  programme: named,
  package: z.object({ label: z.string(), name: z.string() }),
  group: z.nullable(named),
  start: z.string(),
  /** Null if the term has no end. */
  end: z.nullable(z.string()),
  /** Null while she has access. */
  barrier: z.nullable(barrier),
});
export type SharedAccess = z.output<typeof access>;

const customer = z.object({
  id: z.number(),
  email: z.string(),
  firstname: z.string(),
  lastname: z.string(),
  /** One for each programme in which she is enrolled. */
  programmes: z.array(access),
});
export type SharedCustomer = z.output<typeof customer>;

export const findCustomerByKey = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'connect/customers/search',
  access: 'key',
  summary: 'Find the customer with exactly this e-mail address',
  input: z.object({ email }),
  output: z.object({ found: z.boolean(), customer: z.optional(customer) }),
});

/** Tools that fill a form send an empty text for what they lack. */
const orBlank = <Schema extends z.ZodMiniType>(schema: Schema) => z.optional(z.union([z.literal(''), schema]));

export const enrolByKey = defineCall({
  method: 'POST',
  path: 'connect/enrolments',
  access: 'key',
  summary:
    'Enrol the customer with this address. If there is none, create and invite her. `package` is a label or a name, and `group` an id or a name',
  input: z.object({
    email,
    firstname: z.optional(line),
    lastname: z.optional(line),
    phone: z.optional(line),
    package: requiredLine,
    start: orBlank(day),
    group: z.optional(z.union([id, line])),
  }),
  output: z.object({ outcome: z.enum(['created', 'enrolled', 'upgraded', 'unchanged']), customer }),
});
