import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing } from '../fields';

export const reminderKinds = ['call', 'inactivity', 'term-end'] as const;
export type ReminderKind = (typeof reminderKinds)[number];

/** What she can switch off: a kind of reminder or, if she has signed up on a public page, mailings to many. */
export const unwantedKinds = [...reminderKinds, 'mailing'] as const;
export type UnwantedKind = (typeof unwantedKinds)[number];

/** The setting with which the coach switches each kind on. */
export const reminderSettings = {
  call: 'remindOfCall',
  inactivity: 'remindOfInactivity',
  'term-end': 'remindOfTermEnd',
} as const;

const choice = z.object({ kind: z.enum(unwantedKinds), wanted: z.boolean() });

export const listReminders = defineCall({
  method: 'GET',
  path: 'reminders',
  access: 'user',
  viewable: true,
  summary: 'List the kinds of reminder that the coach has switched on, and whether the caller wants each',
  output: z.array(choice),
});

export const chooseReminder = defineCall({
  method: 'PUT',
  path: 'reminders',
  access: 'user',
  summary: 'Switch one kind of reminder on or off for the caller',
  input: choice,
  output: nothing,
});

export const unsubscribe = defineCall({
  method: 'POST',
  path: 'unsubscribe/:token',
  access: 'public',
  summary:
    "Switch off one kind of reminder with the token from a mail's link. Also serves one-click unsubscribing (RFC 8058)",
  output: choice,
});

export const getLinkedReminder = defineCall({
  ...unsubscribe,
  method: 'GET',
  path: 'reminder-links/:token',
  summary: "Tell whether the kind of reminder that a mail's unsubscribe link is for is switched on",
});

export const resubscribe = defineCall({
  ...unsubscribe,
  method: 'DELETE',
  summary: "Switch a kind of reminder on again with the token from a mail's unsubscribe link",
});
