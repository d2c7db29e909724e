import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { link, nothing, requiredLine } from '../fields';

export const webhookEvents = ['customer.enrolled', 'module.finished', 'programme.finished', 'access.ended'] as const;
const event = z.enum(webhookEvents);
export type WebhookEvent = z.output<typeof event>;

export const eventTitles: Record<WebhookEvent, string> = {
  'customer.enrolled': 'Zugang erhalten',
  'module.finished': 'Modul abgeschlossen',
  'programme.finished': 'Programm abgeschlossen',
  'access.ended': 'Zugang beendet',
};

export const MESSAGES_KEPT_DAYS = 30;

const status = z.enum(['waiting', 'delivered', 'failed']);
export type MessageStatus = z.output<typeof status>;

/** `refused`: the receiver has answered with another status than 2xx. */
const problem = z.enum(['refused', 'unreachable', 'unknown-host', 'certificate', 'private-address']);
export type MessageProblem = z.output<typeof problem>;

const webhook = z.object({
  id: z.number(),
  name: z.string(),
  url: z.string(),
  /** The key of its signatures, as Standard Webhooks writes it. */
  secret: z.string(),
  events: z.array(event),
  on: z.boolean(),
  /** How many messages wait after a failed attempt, or were given up. Tests do not count. */
  undelivered: z.number(),
});
export type Webhook = z.output<typeof webhook>;

const message = z.object({
  id: z.number(),
  webhookName: z.string(),
  event,
  /** Absent for a test. */
  customer: z.optional(z.object({ id: z.number(), name: z.string() })),
  status,
  attempts: z.number(),
  problem: z.optional(problem),
  httpStatus: z.optional(z.number()),
  createdAt: z.string(),
  nextTryAt: z.optional(z.string()),
  /** The JSON that is sent. */
  body: z.string(),
});
export type WebhookMessage = z.output<typeof message>;

export const listWebhooks = defineCall({
  method: 'GET',
  path: 'outgoing-webhooks',
  access: 'admin',
  summary: 'List the outgoing webhooks, and the latest 100 messages to them',
  output: z.object({ webhooks: z.array(webhook), messages: z.array(message) }),
  silent: true,
});

const fields = z.object({
  name: requiredLine,
  url: link.check(z.minLength(1)),
  events: z.array(event).check(z.minLength(1)),
});

export const createWebhook = defineCall({
  method: 'POST',
  path: 'outgoing-webhooks',
  access: 'admin',
  summary: 'Add an address that is told of these events from now on. Saving contacts nothing',
  input: fields,
  output: z.object({ id: z.number() }),
  makesNew: true,
});

export const updateWebhook = defineCall({
  method: 'PATCH',
  path: 'outgoing-webhooks/:id',
  access: 'admin',
  summary: 'Change a webhook, or switch it off or on. What happens while it is off is never reported',
  input: z.partial(z.extend(fields, { on: z.boolean() })),
  output: nothing,
});

export const deleteWebhook = defineCall({
  method: 'DELETE',
  path: 'outgoing-webhooks/:id',
  access: 'admin',
  summary: 'Delete a webhook with its log and its waiting messages',
  output: nothing,
});

export const testWebhook = defineCall({
  method: 'POST',
  path: 'outgoing-webhooks/:id/test',
  access: 'admin',
  summary: 'Queue one message with sample data for each of its events. A test is tried once',
  output: nothing,
  makesNew: true,
});

export const resendUndelivered = defineCall({
  method: 'POST',
  path: 'outgoing-webhooks/:id/resend',
  access: 'admin',
  summary: 'Try all its undelivered messages again at once',
  output: nothing,
});

export const resendMessage = defineCall({
  method: 'POST',
  path: 'webhook-messages/:id/resend',
  access: 'admin',
  summary: 'Send a message again, with the same id and body',
  output: nothing,
});
