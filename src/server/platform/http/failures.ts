import type { FastifyReply, FastifyRequest } from 'fastify';
import { isDamage } from '../data-faults';
import { isMissingReference } from '../db/violations';
import { isDatabaseDown, isDiskFull, Outage, Refusal, refuse } from '../errors';

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isMissingReference(error)) return refuse('not-found');
  if (isDiskFull(error)) return refuse('disk-full');
  if (error instanceof Outage || isDatabaseDown(error) || isDamage(error)) return refuse('temporarily-unavailable');
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413) return refuse('too-large');
  if (status === 404) return refuse('not-found');
  return status >= 400 && status < 500 ? refuse('bad-request', status) : refuse('server-error');
}

/** PostgreSQL's errors quote the refused row, which may hold what a customer wrote in private. */
const withoutRowContents = (error: unknown): unknown =>
  error instanceof Error && 'detail' in error ? Object.assign(error, { detail: undefined, where: undefined }) : error;

/** Answers any error in the `[failure, false]` envelope. The answer reveals only a code, never the error's message. */
export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { failure, status, headers } = refusalFor(error);
  // Logs the route's pattern instead of the address, which may hold a token.
  if (status >= 500)
    request.log.error({ err: withoutRowContents(error) }, `${request.method} ${request.routeOptions.url ?? ''} failed`);
  void reply
    .code(status)
    .headers({ 'cache-control': 'no-store', ...headers })
    .type('application/json')
    .send([failure, false]);
}
