import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall } from '../contract';
import { customer } from './customers';
import { addressFields, id, message, nothing, postalAddress, requiredMessage, whichProgramme } from '../fields';
import { oneToOneCall } from '../coaching/one-to-one';
import { addressRefusal, listedMail } from '../messaging/outbox';
import { accessSummary, enrolment } from '../membership/enrolments';
import { percentage } from '../learning/progress';
import { order } from '../sales/purchases';
import { customerRequest } from '../coaching/requests';

export const coachNote = z.object({
  id: z.number(),
  text: z.string(),
  createdAt: z.string(),
  /** The one-to-one call that it is about, which may have been cancelled since. */
  callId: z.optional(z.number()),
});
export type CoachNote = z.output<typeof coachNote>;

/** How she stands in one programme. */
const inProgramme = z.extend(accessSummary, {
  programmeName: z.string(),
  packageName: z.string(),
  groupName: z.optional(z.string()),
  /** One German sentence on why she has access today, or why not. */
  accessReason: z.string(),
  /** The name of a larger package that she will have again once its missed instalment is paid. */
  heldPackageName: coachOnly(z.optional(z.string())),
  everythingOpen: z.boolean(),
  progress: percentage,
  modules: z.array(
    z.object({ id: z.number(), number: z.number(), name: z.string(), done: z.number(), playable: z.number() }),
  ),
  /** Those of her main enrolment in it. */
  oneToOneCalls: z.array(oneToOneCall),
  /** The calls that were held in her other terms in it, oldest first. */
  earlierCalls: z.array(z.object({ id: z.number(), startsAt: z.string(), undated: z.optional(z.boolean()) })),
  /** The id of that enrolment. */
  enrolmentId: z.number(),
});
export type CustomerProgramme = z.output<typeof inProgramme>;

const customerPage = z.extend(customer, {
  ...inProgramme.shape,
  /** The same for each of her other programmes. */
  elsewhere: z.array(inProgramme),
  /** Of all programmes, newest first. */
  enrolments: coachOnly(z.array(enrolment), []),
  address: postalAddress,
  includesWelcomePackage: z.boolean(),
  welcomePackageSentOn: z.optional(z.string()),
  /** Absent while she has never logged in. */
  lastActiveAt: z.optional(z.string()),
  requests: z.array(customerRequest),
  orders: coachOnly(z.array(order), []),
  coachNotes: coachOnly(z.array(coachNote), []),
  mails: coachOnly(z.array(listedMail), []),
  addressRefusal: z.optional(addressRefusal),
});
export type CustomerPage = z.output<typeof customerPage>;

export const getCustomerPage = defineCall({
  method: 'GET',
  path: 'customers/:id',
  access: 'admin',
  assistant: true,
  summary: 'All that the coach needs to know about one customer',
  output: customerPage,
});

export const updateCustomerPage = defineCall({
  method: 'PATCH',
  path: 'customers/:id',
  access: 'admin',
  assistant: true,
  summary: 'Change her postal address, note the welcome package, or open all videos of her package in a programme',
  input: z.extend(z.partial(z.object({ ...addressFields, welcomePackageSent: z.boolean(), programme: id })), {
    everythingOpen: coachOnly(z.optional(z.boolean())),
  }),
  output: nothing,
});

export const setProgress = defineCall({
  method: 'POST',
  path: 'customers/:id/progress',
  access: 'admin',
  summary: 'Mark all videos up to and including the module with this number as done. It takes nothing away',
  input: z.extend(whichProgramme, { upToModule: id }),
  output: nothing,
});

export const resetProgress = defineCall({
  method: 'DELETE',
  path: 'customers/:id/progress',
  access: 'admin',
  summary: 'Forget what she has done and started in a programme, and lock what the coach had opened. Her notes stay',
  input: whichProgramme,
  output: nothing,
});

const noteText = z.object({ text: requiredMessage });

export const createCoachNote = defineCall({
  method: 'POST',
  path: 'customers/:id/coach-notes',
  access: 'admin',
  summary: 'Write a note about a customer, which she does not see',
  input: noteText,
  output: coachNote,
  makesNew: true,
});

export const saveCallNote = defineCall({
  method: 'PUT',
  path: 'customers/:id/call-note',
  access: 'admin',
  summary:
    'Save the note on one of her one-to-one calls, also a cancelled one. If the stored text is no longer `replaces`, the lines of both are kept. An empty note is deleted',
  input: z.object({ callId: id, text: message, replaces: message }),
  output: z.object({ text: z.string() }),
  silent: true,
});

export const updateCoachNote = defineCall({
  method: 'PATCH',
  path: 'coach-notes/:id',
  access: 'admin',
  summary: 'Reword such a note',
  input: noteText,
  output: nothing,
});

export const deleteCoachNote = defineCall({
  method: 'DELETE',
  path: 'coach-notes/:id',
  access: 'admin',
  summary: 'Delete such a note',
  output: nothing,
});
