import * as z from 'zod/mini';

const standIns = new WeakMap<z.core.$ZodType, unknown>();

type StandIn<Value> = Value | ((value: Value) => Value);

/**
 * Marks a part of a contract that is kept from assistants. In an answer they get `standIn` instead, which a required
 * field needs. An item of a list is left out, and so is one kind of item if it is marked within its union. In an input,
 * the marked field refuses the call.
 */
/* @__NO_SIDE_EFFECTS__ */
export function coachOnly<Schema extends z.ZodMiniType>(schema: Schema, standIn?: StandIn<z.output<Schema>>): Schema {
  // A copy, so that the other uses of the schema stay open.
  const marked = z.clone(schema);
  standIns.set(marked, standIn);
  return marked;
}

export const isCoachOnly = (schema: z.core.$ZodType): boolean => standIns.has(schema);

export function standInFor(schema: z.core.$ZodType, value: unknown): unknown {
  const standIn = standIns.get(schema);
  return typeof standIn === 'function' ? (standIn as (value: unknown) => unknown)(value) : standIn;
}
