import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { email } from '../email-field';
import { line, newPassword, nothing, requiredLine } from '../fields';
import { session } from '../learning/session';

// What a visitor of a sign-up page calls. The coach's side is in `signup-pages.ts`.

export const SIGNUP_LIFETIME_DAYS = 3;

const publicPage = z.object({
  title: z.string(),
  text: z.string(),
  moduleCount: z.number(),
  videoCount: z.number(),
  /** Not all that `videoCount` counts are videos. */
  hasOtherLessons: z.optional(z.boolean()),
  /** The words that she agrees to with `consent`. */
  consent: z.string(),
  mailCanLeave: z.boolean(),
});
export type PublicSignupPage = z.output<typeof publicPage>;

export const getSignupPage = defineCall({
  method: 'GET',
  path: 'signup/:page',
  access: 'public',
  summary: 'Get the texts of a sign-up page that is open',
  output: publicPage,
});

export const requestSignup = defineCall({
  method: 'POST',
  path: 'signup/:page',
  access: 'public',
  summary: 'Mail a link that confirms the sign-up. The answer is the same whether or not the address has an account',
  input: z.object({ email, consent: z.boolean().check(z.refine(Boolean, 'required')) }),
  output: nothing,
});

/**
 * `new`: she has no account yet. `known`: she has one. `used`: it is confirmed already. `closed`: the page takes nobody
 * at present. `taken`: the address is an administrator's, or somebody else's username.
 */
const linkState = z.enum(['new', 'known', 'used', 'closed', 'taken', 'invalid']);
export type SignupLinkState = z.output<typeof linkState>;

export const checkSignupLink = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'signup-links/check',
  access: 'public',
  summary: 'Tell what confirming with the token of a sign-up mail would do. It changes nothing',
  input: z.object({ token: requiredLine }),
  output: z.object({ state: linkState, email: z.optional(z.string()), title: z.optional(z.string()) }),
  silent: true,
});

export const newcomer = z.object({ firstname: requiredLine, lastname: z.optional(line), password: newPassword });

export const confirmSignup = defineCall({
  method: 'POST',
  takesKey: false,
  path: 'signup-links/confirm',
  access: 'public',
  summary:
    'Confirm a sign-up. A newcomer gives `firstname` and `password`, and is logged in. An existing account is only enrolled',
  input: z.extend(z.partial(newcomer), { token: requiredLine }),
  output: z.object({
    /** `unchanged`: she is or was in that programme already, and keeps what she has. */
    outcome: z.enum(['created', 'enrolled', 'unchanged']),
    hasAccess: z.boolean(),
    /** Her account has no password yet, so an invitation is on its way. */
    invited: z.boolean(),
    session: z.optional(session),
  }),
});
