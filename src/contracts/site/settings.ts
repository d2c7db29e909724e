import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { blankOrEmail } from '../email-field';
import { line, link, message, requiredLine } from '../fields';
import { publicLinks } from './public-links';

export const memberLinks = z.object({
  meetingUrl: link,
  bookingUrl: link,
  communityUrl: link,
  literatureUrl: link,
  workbookUrl: link,
});

/** What only logged-in users get to see. */
export const memberSettings = z.extend(memberLinks, {
  welcomeText: message,
  videosText: message,
  groupCallText: message,
  bookingText: message,
  supportEmail: blankOrEmail,
  mobileNumber: line,
});

const settings = z.object({
  ...publicLinks.shape,
  ...memberSettings.shape,
  academyName: requiredLine.check(z.maxLength(60)),
  /** What her customers call the coach, such as "Maria". */
  coachName: line.check(z.maxLength(60)),
  /** The server refuses a colour in which text would be hard to read on the academy's backgrounds. */
  accentColor: z.string().check(z.trim(), z.toUpperCase(), z.regex(/^#[\dA-F]{6}$/, 'invalid-colour')),
  /** Whom the coach forwards technical alerts to. */
  operatorEmail: blankOrEmail,
  /** Replaces the specification's rough texts. The coach's own wording wins. */
  polishedGerman: z.boolean(),
  discreetLogin: z.boolean(),
  /** Only an administrator who uses one-time codes can switch it on. */
  administratorsNeedCodes: z.boolean(),
  accessOnlyInTerm: z.boolean(),
  accessEndsWhenCompleted: z.boolean(),
  recordingsOnlySinceStart: z.boolean(),
  remindOfCall: z.boolean(),
  remindOfInactivity: z.boolean(),
  remindOfTermEnd: z.boolean(),
  allowTestPurchases: z.boolean(),
});
export type Settings = z.output<typeof settings>;

export const getSettings = defineCall({
  method: 'GET',
  path: 'settings',
  access: 'admin',
  summary: "Get the academy's settings",
  output: settings,
});

export const saveSettings = defineCall({
  method: 'PATCH',
  path: 'settings',
  access: 'admin',
  summary: 'Change settings. Omitted fields stay as they are',
  input: z.partial(settings),
  output: settings,
});
