import { failureStatus, type FailureCode, type FieldErrors } from '../../contracts/failures';

/** Beside the server's codes: `offline` when nothing answered, `unavailable` when a proxy answered in its place, and what a device says to a passkey. */
export type ProblemCode = FailureCode | 'offline' | 'unavailable' | 'passkey-cancelled' | 'passkey-exists';

export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly fields: FieldErrors = {},
  ) {
    super(code);
  }
}

export const isFailureCode = (value: unknown): value is FailureCode =>
  typeof value === 'string' && Object.hasOwn(failureStatus, value);

export const codeOf = (error: unknown): ProblemCode => (error instanceof ApiError ? error.code : 'server-error');

export const isOutage = (error: unknown): boolean =>
  ['offline', 'unavailable', 'temporarily-unavailable'].includes(codeOf(error));

/** For an answer that is not in our envelope. It never counts as a logout, whatever its status. */
export const foreignAnswer = (status: number): ApiError => new ApiError(status === 413 ? 'too-large' : 'unavailable');
