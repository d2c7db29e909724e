import * as z from 'zod/mini';
import { isCoachOnly, standInFor } from '../../../contracts/coach-only';
import { isCall } from '../../../contracts/contract';
import { refuse } from '../errors';
import { memoizePerObject } from '../memoize';
import type { Route } from './route';

type Schema = z.core.$ZodType;

const isSchema = (part: unknown): part is Schema => part instanceof z.core.$ZodType;

const partsOf = (schema: Schema): Schema[] =>
  schema instanceof z.ZodMiniObject
    ? Object.values<Schema>(schema.shape)
    : Object.values(schema._zod.def).flat().filter(isSchema);

const hasCoachOnlyPart: (schema: Schema) => boolean = memoizePerObject(
  (schema: Schema) => isCoachOnly(schema) || partsOf(schema).some(hasCoachOnlyPart),
);

/** The part that describes the same value. A kind of schema that is not known here fails the call, and so leaks nothing. */
function innerOf(schema: Schema, value: unknown): Schema | undefined {
  if (schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniNullable) return schema.def.innerType;
  if (!(schema instanceof z.core.$ZodUnion)) throw new Error(`coachOnly cannot be used in a ${schema._zod.def.type}`);
  const { options, discriminator } = schema._zod.def as z.core.$ZodUnionDef & { discriminator?: string };
  return options.find((option) =>
    discriminator && option instanceof z.ZodMiniObject
      ? z.safeParse(option.shape[discriminator] as Schema, (value as Record<string, unknown>)[discriminator]).success
      : z.safeParse(option, value).success,
  );
}

const mapFields = (value: object, schemaOf: (name: string) => Schema | undefined) =>
  Object.fromEntries(
    Object.entries(value).map(([name, field]) => {
      const schema = schemaOf(name);
      return [name, schema && withhold(schema, field)];
    }),
  );

/** The value as an assistant may have it. The original stays as it is, since caches share it. */
function withhold(schema: Schema, value: unknown): unknown {
  if (isCoachOnly(schema)) return standInFor(schema, value);
  if (value === undefined || value === null || !hasCoachOnlyPart(schema)) return value;
  if (schema instanceof z.ZodMiniObject) return mapFields(value, (name) => schema.shape[name]);
  if (schema instanceof z.ZodMiniRecord) return mapFields(value, () => schema.def.valueType);
  if (schema instanceof z.ZodMiniArray)
    return (value as unknown[]).map((item) => withhold(schema.def.element, item)).filter((item) => item !== undefined);
  const inner = innerOf(schema, value);
  return inner && withhold(inner, value);
}

/** Whether an input sets a field that is kept from assistants. */
function setsCoachOnlyField(schema: Schema, value: unknown): boolean {
  if (value === undefined || !hasCoachOnlyPart(schema)) return false;
  if (isCoachOnly(schema)) return true;
  if (value === null) return false;
  if (schema instanceof z.ZodMiniObject)
    return Object.entries<Schema>(schema.shape).some(([name, field]) =>
      setsCoachOnlyField(field, (value as Record<string, unknown>)[name]),
    );
  if (schema instanceof z.ZodMiniArray)
    return (value as unknown[]).some((item) => setsCoachOnlyField(schema.def.element, item));
  const inner = innerOf(schema, value);
  return !inner || setsCoachOnlyField(inner, value);
}

/** The route as an assistant gets it. It is wrapped whole, so a result that was stored before she became an assistant is filtered as well. */
export function forAssistant(served: Route): Route {
  const { contract } = served;
  if (!isCall(contract)) return served;
  return {
    contract,
    async handle(context) {
      if (contract.input && setsCoachOnlyField(contract.input, context.input)) throw refuse('forbidden');
      return withhold(contract.output, await served.handle(context));
    },
  };
}
