// What the coach does to many rows of "Wer dich heute braucht" at once.
import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { id, personRef, postalAddress, requiredLine } from '../fields';
import { mailReceipt } from '../messaging/mail';
import { daysPutOff } from './needs';

/** One call is one short transaction. The web app sends more in several. */
export const ROWS_AT_ONCE = 500;
export const PARCELS_AT_ONCE = 200;

const customers = z.array(id).check(z.minLength(1), z.maxLength(ROWS_AT_ONCE));
/** `id` is the customer's. */
const rows = z.array(z.object({ id, key: requiredLine })).check(z.minLength(1), z.maxLength(ROWS_AT_ONCE));

const skipped = z.object({
  id: z.number(),
  /** Absent for one who is `gone`. */
  name: z.optional(z.string()),
  reason: z.enum(['gone', 'has-password', 'just-invited', 'address-refused', 'already-sent', 'no-address', 'not-sent']),
});
export type Skipped = z.output<typeof skipped>;

/** `done` holds a customer's id for each thing that was done. */
const outcome = z.object({ done: z.array(z.number()), skipped: z.array(skipped) });
export type Outcome = z.output<typeof outcome>;

export const putOffNeeds = defineCall({
  method: 'POST',
  path: 'admin/today/put-off',
  access: 'admin',
  assistant: true,
  summary: 'Hide these rows until the morning after so many days',
  input: z.object({ rows, days: daysPutOff }),
  output: outcome,
});

export const bringBackNeeds = defineCall({
  method: 'POST',
  path: 'admin/today/bring-back',
  access: 'admin',
  assistant: true,
  summary: 'Show these rows again',
  input: z.object({ rows }),
  output: outcome,
});

export const inviteAgain = defineCall({
  method: 'POST',
  path: 'admin/today/invitations',
  access: 'admin',
  assistant: true,
  summary:
    'Mail these customers their invitation again, unless they have had one within a day. If mail can leave, their rows are put off for a week',
  input: z.object({ customers }),
  output: z.extend(outcome, { mail: mailReceipt }),
});

export const markParcels = defineCall({
  method: 'PUT',
  path: 'admin/today/parcels',
  access: 'admin',
  assistant: true,
  summary: 'Tick off the welcome packages of those of these customers who have an address, or take the ticks back',
  input: z.object({ customers, sent: z.boolean() }),
  output: outcome,
});

const parcel = z.object({ customer: z.extend(personRef, { address: postalAddress }), packageName: z.string() });
export type Parcel = z.output<typeof parcel>;

export const getPackingList = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'admin/today/packing-list',
  access: 'admin',
  assistant: true,
  summary: 'List the welcome packages that are due, the oldest first, with and without an address',
  input: z.object({ programme: z.optional(id), group: z.optional(id) }),
  output: z.object({
    /** The first 200 of each, and how many there are. */
    ready: z.array(parcel),
    readyTotal: z.number(),
    withoutAddress: z.array(parcel),
    withoutAddressTotal: z.number(),
    /** How many are left out because they were put off. */
    putOff: z.number(),
    /** Of the group or programme that was asked for. */
    scopeName: z.optional(z.string()),
  }),
});
