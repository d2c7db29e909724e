import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing, requiredLine, typedPassword } from '../fields';

const security = z.object({
  logins: z.array(
    z.object({
      id: z.number(),
      /** In German, such as "Safari auf iPhone". */
      device: z.string(),
      createdAt: z.string(),
      lastSeenAt: z.string(),
      current: z.boolean(),
    }),
  ),
  passkeys: z.array(
    z.object({ id: z.number(), device: z.string(), createdAt: z.string(), lastUsedAt: z.optional(z.string()) }),
  ),
  codes: z.object({ enabled: z.boolean(), required: z.boolean(), recoveryCodesLeft: z.number() }),
});
export type Security = z.output<typeof security>;

export const getSecurity = defineCall({
  method: 'GET',
  path: 'user/security',
  access: 'user',
  assistant: true,
  summary: "List the caller's logins and passkeys, and whether she uses one-time codes",
  output: security,
});

export const endLogin = defineCall({
  method: 'DELETE',
  path: 'logins/:id',
  access: 'user',
  assistant: true,
  summary: "End one of the caller's logins",
  output: nothing,
});

export const endOtherLogins = defineCall({
  ...endLogin,
  path: 'logins',
  summary: "End all of the caller's logins but this one",
});

/** Calls that add a way to log in, or remove a protection, ask for the current password again. */
export const withPassword = z.object({ activepassword: typedPassword });

const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const proposeCodeSecret = defineCall({
  method: 'POST',
  path: 'one-time-codes/secret',
  access: 'user',
  assistant: true,
  beforeCodes: true,
  summary:
    'Generate a secret for an authenticator app, also as an otpauth URI. Nothing is stored until one-time codes are switched on',
  output: z.object({ secret: z.string(), uri: z.string() }),
  takesKey: false,
});

export const enableCodes = defineCall({
  method: 'PUT',
  path: 'one-time-codes',
  access: 'user',
  assistant: true,
  beforeCodes: true,
  summary:
    'Switch on one-time codes. `code` must be a current code for `secret`. Ends all other logins and returns the recovery codes',
  input: z.extend(withPassword, { secret: z.string().check(z.regex(/^[A-Z2-7]{32}$/)), code: requiredLine }),
  output: recoveryCodes,
  takesKey: false,
});

export const renewRecoveryCodes = defineCall({
  method: 'POST',
  path: 'one-time-codes/recovery',
  access: 'user',
  assistant: true,
  summary: 'Replace the recovery codes. The new ones are returned only this once',
  input: withPassword,
  output: recoveryCodes,
  takesKey: false,
});

export const disableCodes = defineCall({
  method: 'POST',
  path: 'one-time-codes/disable',
  access: 'user',
  assistant: true,
  summary: 'Switch off one-time codes for the caller',
  input: withPassword,
  output: nothing,
});

export const getSecondFactors = defineCall({
  method: 'GET',
  path: 'user/:id/second-factors',
  access: 'admin',
  summary: 'Check whether an account has one-time codes or passkeys',
  output: z.object({ inUse: z.boolean() }),
});

export const resetSecondFactors = defineCall({
  method: 'DELETE',
  path: 'user/:id/second-factors',
  access: 'admin',
  summary: "Remove another account's one-time codes and passkeys, and end all its logins",
  output: nothing,
});
