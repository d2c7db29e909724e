import { codeOf } from './api-error';

/** For the `catch` of a deletion. What is gone already, as after a lost answer or on a second device, is no failure. */
export function ignoreMissing(error: unknown): void {
  if (codeOf(error) !== 'not-found') throw error;
}
