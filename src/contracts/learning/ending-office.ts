import * as z from 'zod/mini';
import { endingLimits } from '../../common/ending';
import { defineCall, defineRaw } from '../contract';
import { atMost, id, line, link, message, nothing, personRef, requiredLine, requiredMessage } from '../fields';
import { feedback } from './ending';

export const endingSettings = z.object({
  on: z.boolean(),
  /** Whether the coach gets a mail for each finish. Her dashboard tells her in any case. */
  mailsCoach: z.boolean(),
  farewell: requiredMessage,
  questions: z.array(requiredLine).check(atMost(endingLimits.questions)),
  certificate: z.boolean(),
  certificateText: message.check(atMost(endingLimits.certificateTextLength)),
  /** `larger` is the next larger package of the same programme. */
  offer: z.enum(['none', 'larger', 'package', 'link']),
  offerPackage: z.nullable(id),
  offerTitle: line,
  offerText: message.check(atMost(endingLimits.offerTextLength)),
  offerUrl: link,
});
export type EndingSettings = z.output<typeof endingSettings>;

export const getEndingSettings = defineCall({
  method: 'GET',
  path: 'programmes/:id/ending-settings',
  access: 'admin',
  summary: 'Get what the end of a programme brings: farewell, feedback questions, certificate and next offer',
  output: endingSettings,
});

export const saveEndingSettings = defineCall({
  method: 'PATCH',
  path: 'programmes/:id/ending-settings',
  access: 'admin',
  summary: 'Change what the end of a programme brings',
  input: z.partial(endingSettings),
  output: endingSettings,
});

const finisher = z.object({
  customer: personRef,
  programmeId: z.number(),
  programmeName: z.string(),
  /** Absent after an undo or a reset. */
  finishedOn: z.optional(z.string()),
  feedback,
  /** When she last took back her permission to quote, or a part of it. */
  narrowedAt: z.optional(z.string()),
  hasCertificate: z.boolean(),
  unread: z.boolean(),
});
export type Finisher = z.output<typeof finisher>;

export const listFinishers = defineCall({
  method: 'GET',
  path: 'finishes/:list/:page',
  access: 'admin',
  summary:
    'List who has finished a programme, the latest news first. `list` is `all`, `feedback` or `quotable`, and pages count from 1',
  output: z.object({
    finishers: z.array(finisher),
    /** The ids of the customers on all pages. */
    people: z.array(z.number()),
    hasMore: z.boolean(),
    /** The time of the latest news that is unread, on any page. */
    unreadUntil: z.optional(z.string()),
  }),
});

export const markFinishesRead = defineCall({
  method: 'POST',
  path: 'finishes/read',
  access: 'admin',
  summary: 'Mark the finishes and the feedback up to a time as read',
  input: z.object({ until: z.iso.datetime() }),
  output: nothing,
});

export const listFinishesOfCustomer = defineCall({
  method: 'GET',
  path: 'customers/:id/finishes',
  access: 'admin',
  summary: 'List the programmes that a customer has finished, with her feedback',
  output: z.array(finisher),
});

export const customerCertificateFile = defineRaw({
  method: 'GET',
  path: 'customers/:id/certificates/:programme',
  access: 'admin',
  summary: "Get a customer's certificate of attendance in a programme as PDF",
  answer: 'protocol',
});
