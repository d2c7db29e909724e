import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { line, loginName, nothing, requiredLine } from '../fields';
import { session } from '../learning/session';

export const LOGIN_LINK_MINUTES = 15;
export const MAIL_CODE_DIGITS = 8;

export const sendLoginLink = defineCall({
  method: 'POST',
  path: 'login/link',
  access: 'public',
  summary: 'Mail a customer a link and a code, either of which logs her in once',
  input: z.object({ email: loginName }),
  output: nothing,
});

export const checkLoginLink = defineCall({
  method: 'POST',
  path: 'login/link/check',
  access: 'public',
  summary: 'Check whether the token of a login link is still valid, and get its e-mail address. That does not spend it',
  input: z.object({ token: requiredLine }),
  output: z.object({ valid: z.boolean(), email: z.optional(z.string()) }),
  silent: true,
  takesKey: false,
  onlyReads: true,
});

const spending = {
  /** As in `POST login`: from her authenticator app, if the account uses one. */
  code: z.optional(line),
  /** A random text of the caller's. With the same one she can repeat a call whose answer was lost. */
  attempt: z.optional(line.check(z.minLength(16))),
};

export const loginByLink = defineCall({
  method: 'POST',
  path: 'login/link/confirm',
  access: 'public',
  summary: 'Log in with the token of a login link. If the account uses one-time codes, `code` is needed as well',
  input: z.object({ token: requiredLine, ...spending }),
  output: session,
  takesKey: false,
});

export const loginByMailCode = defineCall({
  method: 'POST',
  path: 'login/link/code',
  access: 'public',
  summary:
    'Log in with the code in the newest login mail. If the account uses one-time codes, `code` is needed as well',
  input: z.object({ email: loginName, mailCode: requiredLine, ...spending }),
  output: session,
  takesKey: false,
});
