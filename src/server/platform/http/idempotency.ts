import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { CompactEncrypt, compactDecrypt } from 'jose';
import type * as z from 'zod/mini';
import { IDEMPOTENCY_HEADER, isCall, takesKey, type Endpoint } from '../../../contracts/contract';
import { refuse } from '../errors';
import { sha256 } from '../secrets';
import type { Services } from '../services';
import { answerWriter } from './answers';
import { claimOrRecall, runClaimed, type Claim } from './call-results';
import type { ReceivedFile } from './multipart';
import type { ApiKey, Caller, Route } from './route';

// The key itself is never stored. It salts the hash of the request and encrypts the result, so the database alone
// reveals neither.

/** Answers that are never stored but built again for each repetition, by their schema. */
export type FreshAnswers = Map<z.ZodMiniType, (caller: Caller) => Promise<unknown>>;

interface Context {
  params: object;
  input: object | undefined;
  file: ReceivedFile | undefined;
  caller: Caller | undefined;
  apiKey: ApiKey | undefined;
  request: FastifyRequest;
  reply: unknown;
}

const VALID_KEY = /^[ -~]{1,255}$/;

function claimOf(key: string, { method, path }: Endpoint, { params, input, file, caller, apiKey }: Context): Claim {
  // A short key would let a stolen database test guesses of a password. The login's token is not in the database.
  const holdsPassword = Object.keys(input ?? {}).some((field) => /password/i.test(field));
  const hash = createHmac('sha256', key).update(
    JSON.stringify([method, path, params, input, holdsPassword && caller?.credential]),
  );
  return {
    key_hash: sha256(`${caller?.user.id ?? (apiKey ? `key-${apiKey.id}` : 'guest')} ${key}`),
    user_id: caller?.user.id ?? null,
    request_hash: hash.update(file?.sha256 ?? '').digest('base64url'),
  };
}

const cipherKeyOf = (key: string) => createHmac('sha256', key).update('result').digest();

const encrypt = (answer: Buffer, key: string): Promise<string> =>
  new CompactEncrypt(answer).setProtectedHeader({ alg: 'dir', enc: 'A256GCM' }).encrypt(cipherKeyOf(key));

async function decryptOutput(result: string, key: string): Promise<unknown> {
  const { plaintext } = await compactDecrypt(result, cipherKeyOf(key));
  return (JSON.parse(Buffer.from(plaintext).toString()) as unknown[])[0];
}

/** Wraps each changing call, so that it runs once for each `Idempotency-Key` and then gives its first result again. */
export function idempotent(services: Services, routes: Route[], freshAnswers: FreshAnswers): Route[] {
  return routes.map((served) => {
    const { contract } = served;
    if (!isCall(contract) || !takesKey(contract)) return served;
    const answerAfresh = freshAnswers.get(contract.output);
    // Only what the contract lets out is stored.
    const writeAnswer = answerWriter(contract);

    async function handleOnce(key: string, context: Context): Promise<unknown> {
      const claim = claimOf(key, contract, context);
      const earlier = await claimOrRecall(services, claim);
      if (earlier === undefined) {
        const toResult = async (output: unknown) =>
          answerAfresh || output === undefined ? '' : encrypt(writeAnswer(output), key);
        return runClaimed(services, claim, () => served.handle(context), toResult);
      }
      if (answerAfresh && context.caller) return answerAfresh(context.caller);
      return earlier === '' ? undefined : decryptOutput(earlier, key);
    }

    return {
      contract,
      handle(context) {
        const key = (context as Context).request.headers[IDEMPOTENCY_HEADER];
        if (key === undefined) return served.handle(context);
        if (typeof key !== 'string' || !VALID_KEY.test(key)) throw refuse('bad-request');
        return handleOnce(key, context as Context);
      },
    };
  });
}
