import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { blankOrEmail } from '../email-field';
import { line } from '../fields';
import { limits } from '../../common/limits';

const mailServer = z.object({
  /** Blank means that no mail server is set. */
  host: line,
  port: z.int().check(z.minimum(1), z.maximum(65_535)),
  security: z.enum(['starttls', 'tls', 'none']),
  username: line,
  senderName: line,
  senderEmail: blankOrEmail,
});
export type MailServer = z.output<typeof mailServer>;

/**
 * Whether mail can leave. `none`: no mail server is set. `untested`: nothing was sent with these settings yet.
 * `failing` and `working`: how the latest attempt with them ended.
 */
const mailServerState = z.enum(['none', 'untested', 'failing', 'working']);
export type MailServerState = z.output<typeof mailServerState>;

/** What a call that sends mail answers under `mail`: how many mails it queued, and whether they can leave. */
export const mailReceipt = z.object({ queued: z.number(), serverState: mailServerState });
export type MailReceipt = z.output<typeof mailReceipt>;

export const mailHealth = z.object({
  serverState: mailServerState,
  /**
   * Where mail goes. `environment`: to SMTP_URL, which overrides the settings. `settings`: to the server set here.
   * `files`: only into files.
   */
  delivery: z.enum(['environment', 'settings', 'files']),
  /** The number of mails whose last attempt failed. */
  troubled: z.number(),
  /** The latest test mail with these settings did not go out. */
  testFailed: z.boolean(),
});

/** At most so many mails go in any hour. Null means no limit. */
const hourlyLimit = z.nullable(z.int().check(z.minimum(5), z.maximum(100_000)));

const mailSettings = z.object({
  ...mailServer.shape,
  ...mailHealth.shape,
  hasPassword: z.boolean(),
  /** The server refused the username or password at the latest attempt with these settings. */
  isLoginRefused: z.boolean(),
  hourlyLimit,
  /** The hourly limit that the queue keeps by itself, since the provider has answered "too many". */
  slowedTo: z.optional(z.number()),
});
export type MailSettings = z.output<typeof mailSettings>;

export const getMailSettings = defineCall({
  method: 'GET',
  path: 'settings/mail',
  access: 'admin',
  summary: "Get the mail server's settings, without its password",
  output: mailSettings,
});

export const mailServerForm = z.extend(mailServer, {
  password: z.string().check(z.maxLength(limits.mailPasswordLength)),
  hourlyLimit,
});

export const saveMailSettings = defineCall({
  method: 'PUT',
  path: 'settings/mail',
  access: 'admin',
  summary:
    'Change the given settings of the mail server. A blank password keeps the stored one, unless the host or username changes',
  input: z.partial(mailServerForm),
  output: mailSettings,
});

/**
 * `refused`: the recipient's address, for good. `content`: this mail, for good. `deferred`: this mail, for now. `sender`:
 * the server does not send for this sender. `too-many`: the provider takes no more for now.
 */
export const mailProblem = z.enum([
  'unknown-host',
  'unreachable',
  'encryption',
  'login',
  'refused',
  'content',
  'deferred',
  'sender',
  'too-many',
]);
export type MailProblem = z.output<typeof mailProblem>;

export const sendTestMail = defineCall({
  method: 'POST',
  path: 'settings/mail/test',
  access: 'admin',
  summary: 'Send a test mail to the caller at once. If it fails, the answer names the problem',
  output: z.object({ to: z.string(), problem: z.optional(mailProblem), detail: z.optional(z.string()) }),
});
