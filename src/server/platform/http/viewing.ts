import type { FastifyRequest } from 'fastify';
import { withWitness } from '../db/witness';

/** The prefix tells a view's token from a login's before either is verified. */
export const VIEW_TOKEN_PREFIX = 'view.';

export const bearerOf = (request: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

export const isViewToken = (token = ''): boolean => token.startsWith(VIEW_TOKEN_PREFIX);

/** A handler that writes in a view is at fault. Its transaction is undone, and the call fails. */
export const withoutWriting = <T>(work: () => Promise<T>): Promise<T> =>
  withWitness(() => Promise.reject(new Error('A call has tried to write in a view')), work);
