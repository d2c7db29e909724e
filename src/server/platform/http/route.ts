import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Call, Contract, Endpoint, Input, Output, Params, RawEndpoint } from '../../../contracts/contract';
import type { KnownRevisions } from '../db/revisions';
import type { User } from '../db/schema';
import type { ReceivedFile } from './multipart';

/** A logged-in user, read from the database for this request. */
export interface Caller {
  user: User;
  /** She is an administrator without the one-time codes that the academy requires. */
  needsCodes: boolean;
  loginId: number;
  /** As they were when her login was read. */
  revisions?: KnownRevisions;
  /** The bearer token, or the cookie on a request for a file. */
  credential: string;
  /** The id of the administrator who views the academy as `user`. The login is then hers. */
  viewerId?: number;
}

/** Whose data a call reads, and whether she reads it herself. */
export type Reader = Pick<Caller, 'viewerId'> & { user: Pick<User, 'id'> };

/** The API key that a program calls with. It is no login, and stands for no user. */
export interface ApiKey {
  id: number;
}

interface RawContext<E extends Endpoint> {
  params: Params<E>;
  caller: E['access'] extends 'public' | 'key' ? undefined : Caller;
  apiKey: E['access'] extends 'key' ? ApiKey : undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

interface CallContext<C extends Call> extends RawContext<C> {
  input: Input<C>;
  /** The uploaded file, for a contract that declares a `file`. */
  file: ReceivedFile | undefined;
}

export interface Route {
  contract: Contract;
  handle(context: Record<keyof CallContext<Call>, unknown>): Promise<unknown>;
}

/** Ties a handler to its contract, which fixes the types of what it gets and returns. */
export function route<C extends Call>(
  contract: C,
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it is the promise's type argument
  handle: (context: CallContext<C>) => Promise<Output<C> extends null ? void : Output<C>>,
): Route;
export function route<R extends RawEndpoint>(contract: R, handle: (context: RawContext<R>) => Promise<unknown>): Route;
export function route(contract: Contract, handle: (context: never) => Promise<unknown>): Route {
  return { contract, handle };
}
