import * as z from 'zod/mini';
import { packageDetails } from '../content/content';
import { defineCall } from '../contract';
import { message, nothing, packageLabel, personRef, requiredLine, requiredMessage } from '../fields';
import { mailReceipt } from '../messaging/mail';

const sender = { firstname: requiredLine, lastname: requiredLine };

export const sendSupportMessage = defineCall({
  method: 'POST',
  path: 'user/support',
  access: 'user',
  summary: 'Send a message to support',
  input: z.object({ ...sender, theme: requiredLine, message: requiredMessage }),
  output: nothing,
  makesNew: true,
});

export const listUpgrades = defineCall({
  method: 'GET',
  path: 'user/upgrades',
  access: 'user',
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
  /** The end of the 48 hours within which the coach promises to answer. */
  dueAt: z.string(),
  /** The display names of both packages, and the end of her term if it were accepted now. */
  upgrade: z.optional(z.object({ programmeId: z.number(), from: z.string(), to: z.string(), termEnd: z.string() })),
  replies: z.array(z.object({ id: z.number(), text: z.string(), createdAt: z.string() })),
});
export type CustomerRequest = z.output<typeof customerRequest>;

export const listOwnRequests = defineCall({
  method: 'GET',
  path: 'user/requests',
  access: 'user',
  summary: "List the caller's requests with their replies, newest first",
  output: z.array(customerRequest),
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
  summary: 'List all pending requests, longest waiting first, and the latest 200 settled ones',
  output: z.object({ pending: z.array(customerRequest), settled: z.array(customerRequest) }),
});

export const getRequest = defineCall({
  method: 'GET',
  path: 'requests/:id',
  access: 'admin',
  summary: 'Get one request with its replies',
  output: customerRequest,
});

const answeredRequest = z.extend(customerRequest, { mail: mailReceipt });

export const replyToRequest = defineCall({
  method: 'POST',
  path: 'requests/:id/replies',
  access: 'admin',
  summary: 'Reply to a request. The customer gets the reply by mail and sees it in the academy',
  input: z.object({ text: requiredMessage }),
  output: answeredRequest,
  makesNew: true,
});

export const acceptUpgrade = defineCall({
  method: 'POST',
  path: 'requests/:id/accept',
  access: 'admin',
  summary:
    "Accept an upgrade request: change the customer's package, move the end of her term and mail her. Her progress stays",
  input: z.object({ text: z.optional(message) }),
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
  summary: 'Close a request without mailing the customer',
  output: customerRequest,
});

export const reopenRequest = defineCall({
  ...closeRequest,
  path: 'requests/:id/reopen',
  summary:
    'Reopen a request that was closed without a mail. An upgrade stays closed if she has asked anew or can no longer get it',
});
