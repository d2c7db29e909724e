import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { blankOrPassword, line, loginName, newPassword, nothing, requiredLine, typedPassword } from '../fields';
import { session } from '../learning/session';

export const login = defineCall({
  method: 'POST',
  path: 'login',
  access: 'public',
  summary:
    'Log in with the username or e-mail address. If the account uses one-time codes, `code` is a current code or a recovery code',
  input: z.object({ username: loginName, password: typedPassword, code: z.optional(line) }),
  output: session,
  takesKey: false,
});

export const logout = defineCall({
  method: 'POST',
  path: 'logout',
  access: 'user',
  assistant: true,
  beforeCodes: true,
  summary: 'Log out, which ends the login that makes this call',
  output: nothing,
  takesKey: false,
});

export const forgetDevice = defineCall({
  method: 'POST',
  path: 'logout/device',
  access: 'public',
  summary: 'Tell the browser to delete the file cookie and its cached files, after a login has ended',
  output: nothing,
  silent: true,
  takesKey: false,
});

export const refresh = defineCall({
  method: 'POST',
  path: 'user/refresh',
  access: 'user',
  assistant: true,
  viewable: true,
  beforeCodes: true,
  summary: 'Get the logged-in user with her package and progress',
  output: session,
  takesKey: false,
});

export const forgotPassword = defineCall({
  method: 'POST',
  path: 'user/passwordforgot',
  access: 'public',
  summary: 'Mail a link for choosing a new password',
  input: z.object({ email: loginName }),
  output: nothing,
});

const repeatedPassword = { newpassword: newPassword, confirmpassword: blankOrPassword };

export const resetPassword = defineCall({
  method: 'POST',
  path: 'user/resetpassword',
  access: 'public',
  summary: 'Choose a password with the token of a reset link or an invitation',
  input: z.object({ ...repeatedPassword, token: requiredLine }),
  output: nothing,
});

export const checkPasswordLink = defineCall({
  method: 'POST',
  path: 'password-links/check',
  access: 'public',
  summary: 'Check whether the token of a reset link or an invitation is still valid, and get its e-mail address',
  input: z.object({ token: requiredLine }),
  output: z.object({ valid: z.boolean(), email: z.optional(z.string()) }),
  silent: true,
  takesKey: false,
});

export const changePassword = defineCall({
  method: 'POST',
  path: 'user/newpassword',
  access: 'user',
  assistant: true,
  summary: "Change the caller's password, which ends all her other logins",
  input: z.object({ activepassword: typedPassword, ...repeatedPassword }),
  output: nothing,
});
