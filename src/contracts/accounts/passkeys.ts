import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing } from '../fields';
import { withPassword } from './security';
import { session } from '../learning/session';

const base64url = (length: number) => z.string().check(z.maxLength(length, { abort: true }), z.regex(/^[\w-]*$/));
const payload = base64url(20_000);

/** The fields that the server reads from WebAuthn's JSON form of a credential. */
const credential = <Response extends z.core.$ZodLooseShape>(response: Response) =>
  z.object({ id: base64url(1400), response: z.object({ clientDataJSON: payload, ...response }) });

/** WebAuthn's JSON form of the options, which is passed to the browser unfiltered. */
const options = z.looseObject({ challenge: z.string() });

export const startPasskey = defineCall({
  method: 'POST',
  path: 'passkeys/options',
  access: 'user',
  assistant: true,
  summary: 'Get the WebAuthn options for creating a passkey. They are valid for five minutes',
  input: withPassword,
  output: options,
  takesKey: false,
});

export const addPasskey = defineCall({
  method: 'POST',
  path: 'passkeys',
  access: 'user',
  assistant: true,
  summary: 'Store the passkey that the browser has made',
  input: credential({ attestationObject: payload }),
  output: nothing,
});

export const deletePasskey = defineCall({
  method: 'DELETE',
  path: 'passkeys/:id',
  access: 'user',
  assistant: true,
  summary: "Remove one of the caller's passkeys",
  output: nothing,
});

export const startPasskeyLogin = defineCall({
  method: 'POST',
  path: 'login/passkey/options',
  access: 'public',
  summary: 'Get the WebAuthn options for logging in with a passkey. They are valid for five minutes',
  output: options,
  takesKey: false,
});

export const loginWithPasskey = defineCall({
  method: 'POST',
  path: 'login/passkey',
  access: 'public',
  summary: 'Log in with a passkey, which needs neither the password nor a one-time code',
  input: credential({ authenticatorData: payload, signature: payload }),
  output: session,
  takesKey: false,
});
