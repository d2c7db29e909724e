import * as z from 'zod/mini';

const standIns = new WeakMap<z.core.$ZodType, unknown>();

type StandIn<Schema extends z.ZodMiniType> = z.output<Schema> | undefined;

/**
 * Marks a part of a contract that is kept from assistants. In an answer they get `standIn` instead, which a required
 * field needs. An item of a list is left out, and so is one kind of item if it is marked within its union. In an input,
 * the marked field refuses the call.
 */
/* @__NO_SIDE_EFFECTS__ */
export function coachOnly<Schema extends z.ZodMiniType>(schema: Schema, standIn?: StandIn<Schema>): Schema {
  // A copy, so that the other uses of the schema stay open.
  const marked = z.clone(schema);
  standIns.set(marked, standIn);
  return marked;
}

export const isCoachOnly = (schema: z.core.$ZodType): boolean => standIns.has(schema);
export const standInOf = (schema: z.core.$ZodType): unknown => standIns.get(schema);
