import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { line, message, nothing, requiredLine } from '../fields';

/** What strangers would get with a package, or what suggests that it is not meant to be free. */
const warning = z.enum(['calls', 'one-to-one', 'community', 'mobile-number', 'welcome-package', 'price']);
export type SignupWarning = z.output<typeof warning>;

export const signupWarningTexts: Record<SignupWarning, string> = {
  calls: 'deine Gruppencalls und ihre Aufzeichnungen',
  'one-to-one': '1:1-Calls mit dir',
  community: 'die Links für Mitglieder',
  'mobile-number': 'deine Handynummer',
  'welcome-package': 'das Willkommenspaket',
  price: 'Inhalte, für die du sonst Geld verlangst',
};

const signupOffer = z.object({
  packageId: z.number(),
  packageName: z.string(),
  programmeName: z.string(),
  /** Why it can have no open page: a product sells it, it or its programme is archived, or it is not on offer. */
  obstacle: z.optional(z.enum(['sold', 'archived', 'inactive'])),
  warnings: z.array(warning),
  page: z.optional(
    z.object({
      url: z.string(),
      on: z.boolean(),
      /** It is on, nothing stands in its way, and the coach has accepted every warning. */
      isOpen: z.boolean(),
      title: z.string(),
      text: z.string(),
      accepted: z.array(warning),
      confirmed: z.number(),
      waiting: z.number(),
    }),
  ),
});
export type SignupOffer = z.output<typeof signupOffer>;

export const listSignupOffers = defineCall({
  method: 'GET',
  path: 'signup-pages',
  access: 'admin',
  summary: 'List the packages, each with its public sign-up page if it has one, and what speaks against one',
  output: z.array(signupOffer),
});

export const saveSignupPage = defineCall({
  method: 'PUT',
  path: 'paks/:id/signup-page',
  access: 'admin',
  summary:
    "Switch a package's public sign-up page on or off. On needs no `obstacle`, and each of its `warnings` in `accepted`",
  input: z.object({
    on: z.boolean(),
    title: z.optional(line),
    text: z.optional(message),
    accepted: z.optional(z.array(warning)),
  }),
  output: signupOffer,
});

const waitingSignup = z.object({ id: z.number(), email: z.string(), consent: z.string(), requestedAt: z.string() });
export type WaitingSignup = z.output<typeof waitingSignup>;

export const findSignups = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'signups/search',
  access: 'admin',
  summary: 'Find up to 20 unconfirmed sign-ups by a part of their address, with all that is stored about them',
  input: z.object({ query: requiredLine }),
  output: z.array(waitingSignup),
});

export const eraseSignup = defineCall({
  method: 'DELETE',
  path: 'signups/:id',
  access: 'admin',
  summary: 'Erase all unconfirmed sign-ups with the address of this one, and their mails',
  output: nothing,
});
