import * as z from 'zod/mini';
import { API_BASE, isCall, takesKey, type Call, type Contract } from '../../../contracts/contract';
import { failureStatus } from '../../../contracts/failures';
import { pace } from '../pace';

function documentedSchema(schema: z.ZodMiniType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const jsonSchema = z.toJSONSchema(schema, { io });
  delete jsonSchema.$schema;
  return jsonSchema;
}

const WHO = {
  public: 'Anyone may call it.',
  user: 'Needs a login.',
  admin: 'Administrators only.',
  key: 'Needs an API key.',
};

const envelope = (payload: object, success: boolean) => ({
  'application/json': { schema: { type: 'array', prefixItems: [payload, { const: success }], items: false } },
});

const failure = {
  description: 'The failure, and `false`',
  content: envelope(
    {
      oneOf: [
        { type: 'string', enum: Object.keys(failureStatus) },
        {
          type: 'object',
          properties: {
            code: { const: 'invalid-input' },
            fields: { type: 'object', additionalProperties: { type: 'string' } },
          },
          required: ['code', 'fields'],
        },
      ],
    },
    false,
  ),
};

function requestBodyOf({ input, file }: Call): object | undefined {
  if (!input) return undefined;
  const schema = documentedSchema(input, 'input');
  if (!file) return { required: !input.safeParse({}).success, content: { 'application/json': { schema } } };
  const properties = {
    ...schema.properties,
    [file.field]: { type: 'string', contentMediaType: 'application/octet-stream' },
  };
  return { required: true, content: { 'multipart/form-data': { schema: { ...schema, properties } } } };
}

function securityOf(contract: Contract): object[] {
  if (contract.access === 'public') return [];
  if (contract.access === 'key') return [{ apiKey: [] }];
  return !isCall(contract) && contract.answer === 'file' ? [{ bearer: [] }, { cookie: [] }] : [{ bearer: [] }];
}

const pathParametersOf = ({ path }: Contract) =>
  [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: name === 'id' ? 'integer' : 'string' },
  }));

const keyParameter = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description:
    'A random text for each action. Repeating the call with it changes nothing more, and gives the first result.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

function operationOf(contract: Contract): object {
  const success = isCall(contract)
    ? { description: 'The payload, and `true`', content: envelope(documentedSchema(contract.output, 'output'), true) }
    : { description: 'An answer outside the envelope' };
  return {
    summary: contract.summary,
    description: WHO[contract.access],
    ...(contract.assistant && { 'x-assistant': true }),
    security: securityOf(contract),
    parameters: [...pathParametersOf(contract), ...(takesKey(contract) ? [keyParameter] : [])],
    requestBody: isCall(contract) ? requestBodyOf(contract) : undefined,
    responses: { [isCall(contract) ? '200' : '2XX']: success, default: { $ref: '#/components/responses/failure' } },
  };
}

export async function describeApi(
  contracts: Contract[],
  about: { version: string; cookieName: string },
): Promise<object> {
  const paths: Record<string, Record<string, object>> = {};
  for (const contract of contracts) {
    await pace();
    const path = `${API_BASE}/${contract.path.replace(/:(\w+)/g, '{$1}')}`;
    (paths[path] ??= {})[contract.method.toLowerCase()] = operationOf(contract);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'WildHeart Academy', version: about.version },
    paths,
    components: {
      responses: { failure },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
        apiKey: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: about.cookieName },
      },
    },
  };
}
