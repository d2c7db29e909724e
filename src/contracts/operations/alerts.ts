import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { line, nothing } from '../fields';

/** The gravest come first. */
export const alertKinds = [
  'data',
  'disk',
  'files-missing',
  'nightly',
  'offsite',
  'mail',
  'mailing-held',
  'digistore24-refused',
  'stripe-refused',
  'calendar',
  'webhook-dead',
  'signup-closed',
  'clock',
  'encoding-stuck',
  'encoding-failed',
  'sheet',
  'no-offsite',
] as const;

const alert = z.object({
  kind: z.enum(alertKinds),
  /** An urgent one is mailed every day, any other once a week. */
  urgent: z.boolean(),
  /** These are in German. */
  title: z.string(),
  advice: z.string(),
  /** The screen on which she can mend it or learn more. */
  link: z.optional(z.object({ label: z.string(), path: z.string() })),
  /** What the person who runs the server needs to know. */
  forOperator: z.optional(z.string()),
  /** Set if she may hide the alert. It comes back when its `mark` changes. */
  dismissal: z.optional(z.object({ label: z.string(), mark: z.string() })),
});
export type Alert = z.output<typeof alert>;

export const listAlerts = defineCall({
  method: 'GET',
  path: 'admin/alerts',
  access: 'admin',
  summary: 'List what is going wrong with backups, the disk, mail, webhooks or encoding, with what to do',
  output: z.object({ alerts: z.array(alert), operatorEmail: z.string() }),
  silent: true,
});

export const dismissAlert = defineCall({
  method: 'POST',
  path: 'admin/alerts/dismiss',
  access: 'admin',
  summary: 'Hide an alert for as long as its `dismissal` has this `mark`',
  input: z.object({ kind: z.enum(alertKinds), mark: line }),
  output: nothing,
});
