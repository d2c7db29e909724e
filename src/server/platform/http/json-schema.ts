import * as z from 'zod/mini';
import type { Call } from '../../../contracts/contract';

/**
 * The filter for a call's answers: what it does not declare never leaves the server.
 * It must be draft 7, because the serializer ignores the `prefixItems` with which later drafts write a tuple.
 */
export function responseFilter(call: Call): object {
  return z.toJSONSchema(z.tuple([call.output, z.literal(true)]), { target: 'draft-7' });
}

export function documentedSchema(schema: z.ZodMiniType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const jsonSchema = z.toJSONSchema(schema, { io });
  delete jsonSchema.$schema;
  return jsonSchema;
}
