import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { offsiteCause } from './offsite';

/** What each check can find, and how much that matters. */
export const findingLevels = {
  'database-ok': 'ok',
  'database-failed': 'failure',
  'storage-ok': 'ok',
  'storage-failed': 'failure',
  'files-missing': 'warning',
  'clock-jumped': 'warning',
  'nightly-failed': 'warning',
  'space-ok': 'ok',
  'space-low': 'warning',
  'space-gone': 'failure',
  'mail-ok': 'ok',
  'mail-unset': 'warning',
  'mail-failed': 'failure',
  'ffmpeg-ok': 'ok',
  'ffmpeg-missing': 'warning',
  'ffmpeg-no-hdr': 'warning',
  'address-ok': 'ok',
  'address-local': 'warning',
  'address-insecure': 'warning',
  'address-no-proxy': 'warning',
  'restic-ok': 'ok',
  'restic-missing': 'warning',
  'offsite-ok': 'ok',
  'offsite-not-yet': 'ok',
  'offsite-unset': 'warning',
  'offsite-no-sheet': 'warning',
  'offsite-old': 'warning',
  'offsite-failed': 'failure',
  'backup-ok': 'ok',
  'backup-never': 'warning',
  'backup-old': 'warning',
  'nightly-ok': 'ok',
  'nightly-not-yet': 'ok',
  'nightly-old': 'warning',
} as const;

type CheckCode = keyof typeof findingLevels;

const checkResult = z.object({
  code: z.enum(Object.keys(findingLevels) as [CheckCode, ...CheckCode[]]),
  /** A name, an address, a day, or the words of an error. */
  detail: z.string(),
  /** A number of bytes or days, depending on the code. */
  amount: z.optional(z.number()),
  cause: z.optional(offsiteCause),
  /** Every missing file. */
  files: z.optional(z.array(z.object({ key: z.string(), title: z.string() }))),
});
export type CheckResult = z.output<typeof checkResult>;

export const runCheckup = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'admin/checkup',
  access: 'admin',
  summary:
    'Check the database, storage, free space, mail, ffmpeg, BASE_URL and the backups, as `wildheart doctor` does',
  output: z.array(checkResult),
});
