import type { FailureCode, FieldErrors } from '../../contracts/failures';

/**
 * The server's failure codes plus the browser's own: `offline` when nothing answered, `unavailable` when a proxy
 * answered instead of the server, and two outcomes of a passkey prompt.
 */
export type ProblemCode = FailureCode | 'offline' | 'unavailable' | 'passkey-cancelled' | 'passkey-exists';

export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly fields: FieldErrors = {},
  ) {
    super(code);
  }
}

/** Judged by its form, so that no page carries the list. A code that this release lacks gets the general message. */
export const isFailureCode = (value: unknown): value is FailureCode =>
  typeof value === 'string' && /^[a-z-]+$/.test(value);

export const codeOf = (error: unknown): ProblemCode => (error instanceof ApiError ? error.code : 'server-error');

export const isOutage = (error: unknown): boolean =>
  ['offline', 'unavailable', 'temporarily-unavailable', 'busy'].includes(codeOf(error));

/** The error for an answer outside our envelope, such as a proxy's page. Even a 401 from there ends no login. */
export const unreadableAnswerError = (status: number): ApiError =>
  new ApiError(status === 413 ? 'too-large' : 'unavailable');
