import * as z from 'zod/mini';
import { limits } from '../../common/limits';
import { defineCall } from '../contract';
import { day, id, line, nothing, packageLabel, requiredLine, requiredMessage, timeOfDay } from '../fields';
import { audience } from '../membership/audience';
import { mailProblem, mailReceipt } from './mail';

/** An entry for the reader's calendar. Its times are milliseconds. */
const calendarEntry = z.object({
  id: z.string(),
  sequence: z.number(),
  start: z.number(),
  end: z.number(),
  summary: z.string(),
  link: z.string(),
  isCancelled: z.boolean(),
});
export type CalendarEntry = z.output<typeof calendarEntry>;

/** A mail's parts as plain text. Code that turns them into HTML must escape each of them. */
const mailBody = z.object({
  heading: z.string(),
  paragraphs: z.array(z.string()),
  /** Text that a person wrote, such as a reply. It is shown in a box of its own. */
  quote: z.optional(z.string()),
  button: z.optional(z.object({ label: z.string(), url: z.string() })),
  /** To type in place of following the button. */
  code: z.optional(z.string()),
  footnote: z.optional(z.string()),
  /** An assistant's name, which stands beneath the mail in place of the coach's. */
  signedBy: z.optional(z.string()),
  appointment: z.optional(calendarEntry),
  /** `page` is the link that the reader clicks. `oneClick` is the address that her mail program posts to. */
  unsubscribe: z.optional(z.object({ page: z.string(), oneClick: z.string(), label: z.optional(z.string()) })),
});
export type MailBody = z.output<typeof mailBody>;

const writtenMail = z.object({ to: z.string(), subject: z.string(), body: mailBody });
export type WrittenMail = z.output<typeof writtenMail>;

const mailStatus = z.enum(['queued', 'sent', 'written', 'dropped', 'failed', 'unconfirmed']);
export type MailStatus = z.output<typeof mailStatus>;

export const listedMail = z.object({
  id: z.number(),
  to: z.string(),
  subject: z.string(),
  /**
   * `written`: saved as a file, because no mail server is set. `dropped`: out of date, or discarded by the coach.
   * `unconfirmed`: a reminder whose sending was cut off. It may have arrived, so it is not sent again.
   */
  status: mailStatus,
  createdAt: z.string(),
  /** What went wrong at the last attempt, and the mail server's own words. */
  problem: z.optional(mailProblem),
  detail: z.optional(z.string()),
});
export type ListedMail = z.output<typeof listedMail>;

/** The mail server has refused a customer's address for good. `detail` has its own words. */
export const addressRefusal = z.object({ refusedAt: z.string(), detail: z.string() });
export type AddressRefusal = z.output<typeof addressRefusal>;

/** When the last of the mails should have gone. Absent without a mail server, and while it takes nothing. */
const throughAt = z.optional(z.string());

const mailQueue = z.object({
  waiting: z.number(),
  throughAt,
  /** Why nothing goes at present. Without `nextTryAt`, the queue has stopped until it is resumed. */
  pause: z.optional(
    z.object({
      problem: mailProblem,
      detail: z.optional(z.string()),
      since: z.string(),
      nextTryAt: z.optional(z.string()),
    }),
  ),
  /** The limit in force: the lower of the coach's and `slowedTo`, which the provider's refusals have taught. */
  hourlyLimit: z.optional(z.number()),
  slowedTo: z.optional(z.number()),
  /** The first ten mailings that are not through. `id` and `subject` are those of the last mail of each. */
  mailings: z.array(z.object({ id: z.number(), subject: z.string(), waiting: z.number(), throughAt })),
});
export type MailQueue = z.output<typeof mailQueue>;

export const listMails = defineCall({
  method: 'GET',
  path: 'mails',
  access: 'admin',
  summary: 'List the latest 200 mails whose delivery has a problem, the latest 200 others, and the state of the queue',
  output: z.object({ troubled: z.array(listedMail), others: z.array(listedMail), queue: mailQueue }),
});

export const getMail = defineCall({
  method: 'GET',
  path: 'mails/:id',
  access: 'admin',
  summary: "Get a mail's recipient, subject, text and status. Password links are never included",
  output: z.extend(writtenMail, { status: mailStatus, toCoach: z.optional(z.boolean()) }),
});

export const resendMail = defineCall({
  method: 'POST',
  path: 'mails/:id/resend',
  access: 'admin',
  summary: 'Retry an undelivered mail at once. None is queued if it was sent or discarded meanwhile',
  output: z.object({ mail: mailReceipt }),
});

export const retryMail = defineCall({
  ...resendMail,
  path: 'mails/:id/retry',
  summary: 'The same as `mails/:id/resend`, without saying what came of it',
  output: nothing,
});

export const discardMail = defineCall({
  method: 'POST',
  path: 'mails/:id/discard',
  access: 'admin',
  summary: 'Discard an undelivered mail, unless it still waits to warn somebody that her login has changed',
  output: nothing,
});

export const discardMailing = defineCall({
  method: 'POST',
  path: 'mails/:id/discard-mailing',
  access: 'admin',
  summary: 'Discard all waiting mails of the mailing that this mail belongs to',
  output: nothing,
});

export const resumeMails = defineCall({
  method: 'POST',
  path: 'mails/resume',
  access: 'admin',
  summary: 'Try the mail server again at once, also when a refused login has stopped the queue',
  output: nothing,
});

/** Customers whom the coach has picked. They are reached whatever their status and access. `name` says which list it was. */
const chosenPeople = z.object({
  people: z.array(id).check(z.minLength(1), z.maxLength(limits.importRows)),
  name: z.optional(line),
});
export type ChosenPeople = z.output<typeof chosenPeople>;

export const letter = z.object({
  /**
   * The recipients: a customer's id, a package's label for its active customers, `active` for all active customers, an
   * audience for the active customers in it, or a list of people.
   */
  to: z.union([id, packageLabel, z.literal('active'), audience, chosenPeople]),
  subject: requiredLine,
  message: requiredMessage,
});

const mailing = z.extend(letter, {
  /**
   * The change that it tells of: the id of a group call, `rule` for the weekly rule, or `rule_` and the id of a series.
   * It then goes ahead of other mailings, only to those who have that call, and only while the change stands.
   */
  announces: z.optional(
    z.union([day, z.literal('rule'), z.string().check(z.regex(/^(rule|20\d\d-\d\d-\d\d)_\d{1,10}$/))]),
  ),
});
export type Mailing = z.output<typeof mailing>;

/** Somebody who is named and gets no mail. One who is `gone` has no customer's account any more, and so no name. */
const leftOut = z.object({ id: z.number(), name: z.optional(z.string()), reason: z.enum(['unsubscribed', 'gone']) });
export type LeftOut = z.output<typeof leftOut>;

/** Fewer are queued than there are recipients if an earlier attempt has mailed the others. */
export const sentMailing = z.object({ recipients: z.number(), mail: mailReceipt, throughAt });
export type SentMailing = z.output<typeof sentMailing>;

export const previewMailing = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'mailings/preview',
  access: 'admin',
  summary: 'Preview a mailing: get the number of recipients and the mail that the first of them would get',
  /** With `date` and `time`, it previews a scheduled one, whose audience may still be empty. */
  input: z.extend(mailing, { date: z.optional(day), time: z.optional(timeOfDay) }),
  output: z.object({
    recipients: z.number(),
    sample: writtenMail,
    throughAt,
    sendAt: z.optional(z.string()),
    leftOut: z.array(leftOut),
    /** How many recipients from a list have completed, pause or have no access. */
    withoutAccess: z.number(),
  }),
});

export const sendMailing = defineCall({
  method: 'POST',
  path: 'mailings',
  access: 'admin',
  summary: 'Send each recipient a mail of her own. Repeating the call with the same `key` mails nobody twice',
  input: z.extend(mailing, { key: z.optional(requiredLine) }),
  output: sentMailing,
  makesNew: true,
});
