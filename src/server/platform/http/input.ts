import type { FastifyRequest } from 'fastify';
import { limits } from '../../../common/limits';
import type { Call } from '../../../contracts/contract';
import { validate } from '../../../contracts/failures';
import type { Config } from '../config';
import { invalid, refuse } from '../errors';
import { ownTurn } from '../pace';
import { randomName } from '../secrets';
import { inWorkspace } from '../workspace';
import { readFileForm, type ReceivedFile } from './multipart';

/** Longer than the longest message, with every character escaped. */
const LONG_BODY = 100_000;
const longBodies = new WeakSet<FastifyRequest>();

/** Brackets within texts count too, since no call takes that many. */
export function hasTooManyParts(json: string): boolean {
  const opening = /[[{]/g;
  let count = 0;
  while (count <= limits.jsonParts && opening.test(json)) count += 1;
  return count > limits.jsonParts;
}

export function whenBodyMayBeParsed(request: FastifyRequest, body: string, parse: () => void): void {
  if (body.length < LONG_BODY) {
    parse();
    return;
  }
  longBodies.add(request);
  void ownTurn().then(parse);
}

function check(schema: NonNullable<Call['input']>, body: unknown, options?: { abortEarly: boolean }): unknown {
  if (typeof body !== 'object' || Array.isArray(body)) throw refuse('bad-request');
  const result = validate(schema, body, options);
  if (result.fields) throw invalid(result.fields);
  return result.data;
}

/** Passes the call's valid input and its file to `use`. */
export async function withInput<T>(
  services: { config: Config },
  { input: schema, file: wanted }: Call,
  request: FastifyRequest,
  use: (input?: unknown, file?: ReceivedFile) => Promise<T>,
): Promise<T> {
  if (!schema) return use();
  if (wanted && request.isMultipart())
    return inWorkspace(services, `form-${randomName()}`, async (folder) => {
      const { body, file } = await readFileForm(request, wanted, folder);
      return use(check(schema, body), file);
    });
  // An empty form, as from `curl -d ''`, is no input either.
  if (!longBodies.has(request)) return use(check(schema, request.body === '' ? {} : (request.body ?? {})));

  await ownTurn();
  // Collecting every fault of a list of 500,000 would take seconds, and overflow the stack.
  const input = check(schema, request.body ?? {}, { abortEarly: true });
  await ownTurn();
  return use(input);
}
