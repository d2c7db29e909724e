import type * as z from 'zod/mini';
import type { CalendarProblem } from '../common/calendar-problems';
import { fileFailureStatus, fileFieldErrorCodes } from './file-failures';

/** Every code in a `["code", false]` answer, with its HTTP status. */
export const failureStatus = {
  'bad-request': 400,
  'invalid-input': 400,
  'invalid-token': 400,
  'passkey-refused': 400,
  'not-authorized': 401,
  'unknown-user': 401,
  'wrong-password': 401,
  'code-required': 401,
  'wrong-code': 401,
  'unknown-passkey': 401,
  forbidden: 403,
  'video-locked': 403,
  'no-access': 403,
  'view-only': 403,
  'codes-not-set-up': 403,
  'not-found': 404,
  'unknown-email': 404,
  'last-administrator': 409,
  'not-a-customer': 409,
  'has-password': 409,
  'own-account': 409,
  'codes-must-stay': 409,
  'not-latest-completion': 409,
  'mail-not-configured': 409,
  'answer-changed': 409,
  'question-changed': 409,
  'sharing-off': 409,
  'saving-off': 409,
  'warning-must-go': 409,
  'call-over': 409,
  'topics-closed': 409,
  'slot-taken': 409,
  'no-call-due': 409,
  'change-too-late': 409,
  'booking-interrupted': 409,
  'request-settled': 409,
  'request-has-news': 409,
  'thread-closed': 409,
  'screenshot-gone': 409,
  'too-many-saved-replies': 409,
  'mailing-gone': 409,
  'order-settled': 409,
  'order-no-address': 409,
  'order-address-taken': 409,
  'order-of-administrator': 409,
  'nothing-to-tie': 409,
  'not-enrolled': 409,
  'already-enrolled': 409,
  'enrolment-must-stay': 409,
  'import-overtaken': 409,
  'clocks-differ': 409,
  'sheet-confirmed': 409,
  'still-running': 409,
  'still-held': 409,
  'still-sold': 409,
  'still-in-use': 409,
  'bonus-still-given': 409,
  'last-package': 409,
  'rank-decides-access': 409,
  'already-done-differently': 422,
  'too-large': 413,
  ...fileFailureStatus,
  'too-many-attempts': 429,
  'server-error': 500,
  'temporarily-unavailable': 503,
  busy: 503,
  'disk-full': 507,
} as const;

export type FailureCode = keyof typeof failureStatus;

const fieldErrorCodes = [
  'required',
  'invalid',
  'too-long',
  'answer-too-long',
  'entry-too-long',
  'control-characters',
  'invalid-email',
  'invalid-date',
  'invalid-time',
  'invalid-colour',
  'low-contrast',
  'unknown-placeholder',
  'before-start',
  'in-the-past',
  'moved-too-far',
  'held-in-future',
  'already-recorded',
  'overlaps-call',
  'ends-too-early',
  'window-too-short',
  'no-videos-yet',
  'only-for-administrators',
  'nobody',
  'no-audience',
  'not-a-signing-secret',
  'not-a-product-id',
  'invalid-link',
  'invalid-host',
  'invalid-endpoint',
  'invalid-bucket',
  'needs-https',
  'taken',
  'password-too-short',
  'password-too-long',
  'password-too-common',
  'mismatch',
  'wrong-mail-code',
  'wrong-password',
  'wrong-code',
  'wrong-recovery-code',
  'code-mismatch',
  'own-codes-first',
  'package-unavailable',
  'text-too-long',
  'too-many-questions',
  'too-many-options',
  'too-few-options',
  'same-options',
  'no-earlier-scale',
  ...fileFieldErrorCodes,
] as const;

export type FieldErrorCode =
  (typeof fieldErrorCodes)[number] | CalendarProblem | 'not-a-calendar-address' | 'too-many-calendars';
export type FieldErrors = Record<string, FieldErrorCode>;

export type Failure = FailureCode | { code: 'invalid-input'; fields: FieldErrors };

const MOST_REPORTED_ISSUES = 100;

function codeOf(issue: z.core.$ZodIssue): FieldErrorCode {
  const named = fieldErrorCodes.find((code) => code === issue.message);
  if (named) return named;
  if (issue.input === undefined || issue.input === null || issue.input === '') return 'required';
  if (issue.code === 'too_small' && issue.origin === 'array') return 'required';
  if (issue.code === 'too_big' && issue.origin === 'string') return 'too-long';
  return 'invalid';
}

/**
 * Validates input, in the browser and on the server alike. Nested fields are named by their dotted path. With
 * `abortEarly`, zod stops at the first fault that aborts.
 */
export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  options?: { abortEarly: boolean },
): { data: z.output<Schema>; fields?: undefined } | { fields: FieldErrors } {
  const result = schema.safeParse(value, { reportInput: true, ...options });
  if (result.success) return { data: result.data };
  const fields: FieldErrors = {};
  for (const issue of result.error.issues.slice(0, MOST_REPORTED_ISSUES))
    fields[issue.path.join('.')] ??= codeOf(issue);
  return { fields };
}
