import * as z from 'zod/mini';
import { coachOnly } from '../coach-only';
import { defineCall, writtenSeparately } from '../contract';
import { blankOrEmail, email } from '../email-field';
import {
  blankOrNewPassword,
  customerStatus,
  day,
  id,
  line,
  nothing,
  packageLabel,
  userType,
  whichProgramme,
} from '../fields';
import { percentage } from '../learning/progress';
import { personShape } from '../learning/session';
import { accessSummary } from '../membership/enrolments';
import { customerBarrier } from '../membership/term';
import { mailReceipt } from '../messaging/mail';

/**
 * `mailed`: her invitation has left or is leaving. `waiting`: it cannot leave. `link`: the coach has made a link to pass
 * on. `none`: she was not invited, or so long ago that no trace is left.
 */
const invitationState = z.enum(['mailed', 'waiting', 'link', 'none']);
export type InvitationState = z.output<typeof invitationState>;

const customerShape = {
  ...personShape,
  barrier: z.optional(customerBarrier),
  /** The programme and the group of her main enrolment. */
  programmeId: z.number(),
  groupId: z.optional(z.number()),
  status: customerStatus,
  /** She has not chosen a password yet. */
  invited: z.boolean(),
  /** Absent once she has a password. */
  invitation: z.optional(invitationState),
};

export const customer = z.object(customerShape);
export type Customer = z.output<typeof customer>;

/** `mail` is about her invitation. */
const savedCustomer = z.extend(customer, { mail: mailReceipt });

const listedCustomer = writtenSeparately(
  z.object({
    ...customerShape,
    /** Her other programmes, if she has any. `percent` is her progress, rounded down. */
    elsewhere: z.optional(z.array(z.extend(accessSummary, { percent: z.number() }))),
  }),
);
export type ListedCustomer = z.output<typeof listedCustomer>;

const customerList = z.object({ users: z.array(listedCustomer), progressPercents: z.record(z.string(), percentage) });
export type CustomerList = z.output<typeof customerList>;

const customerFields = z.partial(
  z.object({
    firstname: line,
    lastname: line,
    phone: line,
    username: line,
    password: blankOrNewPassword,
    package: packageLabel,
    type: userType,
    /** Only for an administrator. Becoming a customer takes it away. */
    assistant: z.boolean(),
  }),
);

export const listActiveCustomers = defineCall({
  method: 'GET',
  path: 'user/getactiveusers',
  access: 'admin',
  assistant: true,
  summary: 'Customers who are active in any programme, with their progress, and the administrators apart from them',
  output: z.extend(customerList, { administrators: coachOnly(z.array(customer), []) }),
  silent: true,
});

export const listCompletedCustomers = defineCall({
  method: 'GET',
  path: 'user/getcompletedusers',
  access: 'admin',
  assistant: true,
  summary: 'Customers who have completed all their programmes, with their progress',
  output: z.extend(customerList, {
    /** Those who have completed one programme, and are active in another. */
    partlyActive: z.array(listedCustomer),
  }),
  silent: true,
});

export const getCustomer = defineCall({
  method: 'GET',
  path: 'user/getuser/:id',
  access: 'admin',
  assistant: true,
  summary: 'One customer or administrator',
  output: customer,
});

export const createCustomer = defineCall({
  method: 'POST',
  path: 'user',
  access: 'admin',
  assistant: true,
  summary:
    'Add an account. A blank username is derived from the address; a blank password sends an invitation. The term starts today unless `start` or the start of `group` says otherwise. An assistant can only invite customers',
  input: z.extend(customerFields, { email, start: coachOnly(z.optional(day)), group: z.optional(id) }),
  output: savedCustomer,
  makesNew: true,
});

export const updateCustomer = defineCall({
  method: 'PUT',
  path: 'user/:id',
  access: 'admin',
  assistant: true,
  summary:
    'Edit an account. What is left out stays as it is, and so does a blank username, password or address. Another package moves the end of the term in its own programme. An assistant changes only a customer’s name and phone number',
  input: z.extend(customerFields, { email: z.optional(blankOrEmail), status: z.optional(customerStatus) }),
  output: savedCustomer,
});

export const markCompleted = defineCall({
  method: 'POST',
  path: 'user/putusercomplete/:id',
  access: 'admin',
  summary: 'Move a customer to the completed ones of a programme',
  input: whichProgramme,
  output: customer,
});

export const markActive = defineCall({
  method: 'POST',
  path: 'user/putuseractive/:id',
  access: 'admin',
  summary: 'Move a customer to the active ones of a programme',
  input: whichProgramme,
  output: customer,
});

export const deleteCustomer = defineCall({
  method: 'DELETE',
  path: 'user/:id',
  access: 'admin',
  summary: 'Delete an account for good',
  output: nothing,
});

export const deleteCustomerByGet = defineCall({
  ...deleteCustomer,
  method: 'GET',
  path: 'user/delete/:id',
  takesKey: true,
});

export const createInvitationLink = defineCall({
  method: 'POST',
  takesKey: false,
  path: 'user/:id/invitation-link',
  access: 'admin',
  summary: 'A link with which an invited customer chooses her password, to pass on by hand',
  output: z.object({ link: z.string() }),
});

export const resendInvitation = defineCall({
  method: 'POST',
  path: 'user/:id/invitation-mail',
  access: 'admin',
  assistant: true,
  summary: 'Mail an invited customer her invitation again',
  output: nothing,
  makesNew: true,
});

export const sendInvitation = defineCall({
  ...resendInvitation,
  path: 'user/:id/invitation',
  summary: 'Mail an invitation to somebody who has no password yet, and learn whether it can leave',
  output: z.object({ mail: mailReceipt }),
});
