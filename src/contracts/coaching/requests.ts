import * as z from 'zod/mini';
import { packageDetails } from '../content/content';
import { defineCall } from '../contract';
import { message, nothing, packageLabel, personRef, requiredLine, requiredMessage } from '../fields';
import { mailReceipt } from '../messaging/mail';
import { seen, threadMessage } from './messages';
import { screenshotNames } from './screenshots';

const sender = { firstname: requiredLine, lastname: requiredLine };

export const sendSupportMessage = defineCall({
  method: 'POST',
  path: 'user/support',
  access: 'user',
  summary: 'Send a message to support',
  input: z.object({ ...sender, theme: requiredLine, message: requiredMessage, screenshots: screenshotNames }),
  output: nothing,
  makesNew: true,
});

export const listUpgrades = defineCall({
  method: 'GET',
  path: 'user/upgrades',
  access: 'user',
  viewable: true,
  summary: 'List the larger packages that the caller may ask for, each with the day on which her term would then end',
  output: z.array(z.extend(packageDetails, { termEnd: z.string() })),
});

export const listUpgradesIn = defineCall({
  ...listUpgrades,
  path: 'programmes/:id/upgrades',
  summary: 'List the larger packages that the caller may ask for in one programme. There are none unless she is in it',
});

export const requestUpgrade = defineCall({
  method: 'POST',
  path: 'user/changepackage',
  access: 'user',
  summary:
    'Ask for a larger package, replacing any pending request in its programme. The package changes only when an administrator accepts',
  input: z.object({ ...sender, package: packageLabel, message: z.optional(message) }),
  output: nothing,
  makesNew: true,
});

const requestStatus = z.enum(['open', 'answered', 'closed', 'accepted', 'declined', 'withdrawn']);
export type RequestStatus = z.output<typeof requestStatus>;

export const customerRequest = z.object({
  id: z.number(),
  kind: z.enum(['support', 'upgrade']),
  from: personRef,
  theme: z.string(),
  message: z.string(),
  status: requestStatus,
  /** The request still needs an answer or, if it is an upgrade, a decision. */
  pending: z.boolean(),
  createdAt: z.string(),
  /** While it is open, the time of her oldest unanswered message. */
  waitingSince: z.string(),
  /** From then, the end of the 48 hours within which the coach promises to answer. */
  dueAt: z.string(),
  /** The display names of both packages, and the end of her term if it were accepted now. */
  upgrade: z.optional(z.object({ programmeId: z.number(), from: z.string(), to: z.string(), termEnd: z.string() })),
  /** What the coach and her assistant have written. */
  replies: z.array(z.object({ id: z.number(), text: z.string(), createdAt: z.string() })),
  /** What both sides have written, oldest first. The first message has the id 0. */
  messages: z.array(threadMessage),
});
export type CustomerRequest = z.output<typeof customerRequest>;

export const listOwnRequests = defineCall({
  method: 'GET',
  path: 'user/requests',
  access: 'user',
  viewable: true,
  summary: "List the caller's requests with their messages. The one in which she last wrote comes first",
  output: z.array(customerRequest),
});

export const writeInRequest = defineCall({
  method: 'POST',
  path: 'user/requests/:id/messages',
  access: 'user',
  summary:
    "Write in one of the caller's requests, which opens it again. The text may be empty beside a screenshot. Refused for an upgrade that is decided or withdrawn",
  input: z.object({ text: message, screenshots: screenshotNames }),
  output: nothing,
  makesNew: true,
});

export const withdrawUpgrade = defineCall({
  method: 'DELETE',
  path: 'user/changepackage',
  access: 'user',
  summary: "Withdraw the caller's pending upgrade request in her main programme",
  output: nothing,
});

export const withdrawUpgradeIn = defineCall({
  ...withdrawUpgrade,
  path: 'programmes/:id/upgrade-request',
  summary: "Withdraw the caller's pending upgrade request in one programme",
});

export const listRequests = defineCall({
  method: 'GET',
  path: 'requests',
  access: 'admin',
  assistant: true,
  summary: 'List all pending requests, longest waiting first, and the latest 200 settled ones',
  output: z.object({ pending: z.array(customerRequest), settled: z.array(customerRequest) }),
});

export const getRequest = defineCall({
  method: 'GET',
  path: 'requests/:id',
  access: 'admin',
  assistant: true,
  summary: 'Get one request with its messages',
  output: customerRequest,
});

const answeredRequest = z.extend(customerRequest, { mail: mailReceipt });

export const replyToRequest = defineCall({
  method: 'POST',
  path: 'requests/:id/replies',
  access: 'admin',
  assistant: true,
  summary:
    'Reply to a request. The customer gets the reply by mail and sees it in the academy. It stays open if she has written after the message `seen`',
  input: z.object({ text: requiredMessage, seen }),
  output: answeredRequest,
  makesNew: true,
});

export const acceptUpgrade = defineCall({
  method: 'POST',
  path: 'requests/:id/accept',
  access: 'admin',
  summary:
    "Accept an upgrade request: change the customer's package, move the end of her term and mail her. Her progress stays. Refused if she has written after the message `seen`",
  input: z.object({ text: z.optional(message), seen }),
  output: answeredRequest,
  makesNew: true,
});

export const declineUpgrade = defineCall({
  ...acceptUpgrade,
  path: 'requests/:id/decline',
  summary: 'Decline an upgrade request and mail the customer',
});

export const closeRequest = defineCall({
  method: 'POST',
  path: 'requests/:id/close',
  access: 'admin',
  assistant: true,
  summary: 'Close a request without mailing the customer. Refused if she has written after the message `seen`',
  input: z.object({ seen }),
  output: customerRequest,
});

export const reopenRequest = defineCall({
  method: 'POST',
  path: 'requests/:id/reopen',
  access: 'admin',
  assistant: true,
  summary:
    'Reopen a request that was closed without a mail. An upgrade stays closed if she has asked anew or can no longer get it',
  output: customerRequest,
});
