import * as z from 'zod/mini';
import { isCoachOnly, standInFor } from '../../../contracts/coach-only';
import { isCall } from '../../../contracts/contract';
import { refuse } from '../errors';
import { memoizePerObject } from '../memoize';
import type { Route } from './route';

type Schema = z.core.$ZodType;

function partsOf(schema: Schema): readonly Schema[] {
  if (schema instanceof z.ZodMiniObject) return Object.values<Schema>(schema.shape);
  if (schema instanceof z.ZodMiniUnion) return schema.def.options;
  if (schema instanceof z.ZodMiniArray) return [schema.def.element];
  if (schema instanceof z.ZodMiniRecord) return [schema.def.valueType];
  return schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniNullable ? [schema.def.innerType] : [];
}

const hasCoachOnlyPart: (schema: Schema) => boolean = memoizePerObject(
  (schema: Schema) => isCoachOnly(schema) || partsOf(schema).some(hasCoachOnlyPart),
);

function optionFor(union: z.ZodMiniUnion, value: unknown): Schema | undefined {
  const { discriminator } = union.def as { discriminator?: string };
  return union.def.options.find((option) =>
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
  if (schema instanceof z.ZodMiniObject) return mapFields(value, (name) => schema.shape[name] as Schema | undefined);
  if (schema instanceof z.ZodMiniRecord) return mapFields(value, () => schema.def.valueType);
  if (schema instanceof z.ZodMiniArray)
    return (value as unknown[]).map((item) => withhold(schema.def.element, item)).filter((item) => item !== undefined);
  const inner = schema instanceof z.ZodMiniUnion ? optionFor(schema, value) : partsOf(schema)[0];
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
  const inner = schema instanceof z.ZodMiniUnion ? optionFor(schema, value) : partsOf(schema)[0];
  const values: unknown[] =
    schema instanceof z.ZodMiniArray || schema instanceof z.ZodMiniRecord ? Object.values(value) : [value];
  return !inner || values.some((each) => setsCoachOnlyField(inner, each));
}

/** It wraps the whole route, so a result that was stored before she became an assistant is filtered as well. */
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
