import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { id, nothing, personRef, requiredMessage } from '../fields';
import { answer, curve } from '../learning/answers';
import { mailReceipt } from '../messaging/mail';
import { seen, threadMessage } from './messages';

/** Why the customer cannot write: she has taken the subject back, her access is closed, or the coach takes no shares. */
const closure = z.enum(['private', 'no-access', 'switched-off']);
export type Closure = z.output<typeof closure>;

/** A conversation between one customer and the coach. */
const thread = z.object({
  id: z.number(),
  messages: z.array(threadMessage),
  /** When she last changed the subject, if that was after the first message. */
  changedAt: z.optional(z.string()),
  closed: z.optional(closure),
});

/** What a thread is about. Each kind has its own field. */
const subject = z.object({ title: z.string(), place: z.string(), answer: z.optional(answer) });
export type ThreadSubject = z.output<typeof subject>;

const ownThread = z.extend(thread, {
  answerId: z.optional(z.number()),
  /** The coach's messages with a higher id are new to her. */
  readUpTo: z.number(),
  /** The coach has replied to all of it, or marked it as read. */
  settled: z.boolean(),
});
export type OwnThread = z.output<typeof ownThread>;

export const listOwnThreads = defineCall({
  method: 'GET',
  path: 'user/threads',
  access: 'user',
  viewable: true,
  summary: "List the caller's conversations with the coach, also those about an answer that she has taken back",
  output: z.array(ownThread),
  silent: true,
});

export const getOwnThread = defineCall({
  method: 'GET',
  path: 'user/threads/:id',
  access: 'user',
  viewable: true,
  summary: "Get one of the caller's conversations with its subject",
  output: z.extend(ownThread, { subject }),
});

export const writeInThread = defineCall({
  method: 'POST',
  path: 'user/threads/:id/messages',
  access: 'user',
  summary: "Write to the coach in one of the caller's conversations, unless that is closed",
  input: z.object({ text: requiredMessage }),
  output: threadMessage,
  makesNew: true,
});

export const markThreadRead = defineCall({
  method: 'PUT',
  path: 'user/threads/:id/read',
  access: 'user',
  summary: 'Record that the caller has seen the messages up to this one',
  input: z.object({ upTo: id }),
  output: nothing,
  silent: true,
});

export const deleteOwnMessage = defineCall({
  method: 'DELETE',
  path: 'user/thread-messages/:id',
  access: 'user',
  summary: 'Delete a message that the caller has written',
  output: nothing,
});

/** She has shared the subject, changed it after the coach had dealt with it, or written. */
const waitingReasons = ['shared', 'changed', 'message'] as const;
export type WaitingReason = (typeof waitingReasons)[number];

const threadState = z.enum([...waitingReasons, 'answered', 'read']);
export type ThreadState = z.output<typeof threadState>;

const standing = {
  from: personRef,
  state: threadState,
  waiting: z.boolean(),
  /** When it began to wait, or when the coach last dealt with it. */
  activeAt: z.string(),
};

/** `excerpt` is the start of her message if one waits, and otherwise that of the subject. */
const threadRow = z.object({ id: z.number(), ...standing, title: z.string(), place: z.string(), excerpt: z.string() });
export type ThreadRow = z.output<typeof threadRow>;

export const listThreads = defineCall({
  method: 'GET',
  path: 'threads',
  access: 'admin',
  summary: 'List the 200 conversations that have waited longest, of `total` that wait, and the latest 50 settled ones',
  output: z.object({ waiting: z.array(threadRow), total: z.number(), settled: z.array(threadRow) }),
});

export const listCustomerThreads = defineCall({
  method: 'GET',
  path: 'customers/:id/threads',
  access: 'admin',
  summary:
    'List the conversations about what one customer shares: those that wait, then the latest first. The curves hold only shared answers',
  output: z.object({ threads: z.array(threadRow), curves: z.array(curve) }),
});

const coachThread = z.extend(thread, { ...standing, subject, revision: z.number() });
export type CoachThread = z.output<typeof coachThread>;

export const getThread = defineCall({
  method: 'GET',
  path: 'threads/:id',
  access: 'admin',
  summary: 'Get one conversation with its subject. It is not found once the customer has taken that back',
  output: coachThread,
});

// No text of hers: a repeated call gets its stored result again, even after she has taken the subject back.
const outcome = z.object({
  waiting: z.boolean(),
  /** Another conversation of the same customer that waits. */
  nextId: z.optional(z.number()),
});
export type ThreadOutcome = z.output<typeof outcome>;

export const replyInThread = defineCall({
  method: 'POST',
  path: 'threads/:id/messages',
  access: 'admin',
  summary:
    'Reply in a conversation. A mail that quotes nothing tells the customer, unless one has just told her of an unread reply',
  input: z.object({ text: requiredMessage, seen }),
  output: z.extend(outcome, { mail: mailReceipt }),
  makesNew: true,
});

export const settleThread = defineCall({
  method: 'POST',
  path: 'threads/:id/settle',
  access: 'admin',
  summary: 'Mark a conversation as read, without a reply or a mail',
  input: z.object({ seen }),
  output: outcome,
});

export const reopenThread = defineCall({
  method: 'POST',
  path: 'threads/:id/reopen',
  access: 'admin',
  summary: 'Let a conversation wait for the coach again',
  output: nothing,
});

export const deleteReply = defineCall({
  method: 'DELETE',
  path: 'thread-messages/:id',
  access: 'admin',
  summary: "Delete one of the coach's messages. The conversation waits again if that was her only reply to it",
  output: nothing,
});
