import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { findingLevels, type CheckResult } from '../../contracts/operations/checkup';
import { runChecks } from '../areas/operations/checkup/checks';
import { readConfig } from '../platform/config';
import { sqliteFileOf } from '../platform/db/open';
import { readEnvironment } from '../platform/env-file';
import { errorText, OperatorError } from '../platform/errors';
import { openServices } from '../platform/services';
import { explainOffsite } from './offsite-advice';

const gigabytes = (bytes = 0) => `${(bytes / 1024 ** 3).toFixed(1)} GB`;

const BACK_UP = 'Run "wildheart backup FILE" regularly, and keep the file on another machine.';

/** For each result, a sentence on what was found and, if something is wrong, one on how to mend it. */
const sentences: Record<CheckResult['code'], (result: CheckResult) => [string, string?]> = {
  'database-ok': ({ detail }) => [`Database: ${detail} reads and writes.`],
  'database-failed': ({ detail }) => [
    `Database: ${detail}`,
    'Check DATABASE_URL and that its server runs, or the rights on DATA_DIR. A damaged one needs "wildheart restore".',
  ],
  'storage-ok': ({ detail }) => [`Storage: ${detail} reads and writes.`],
  'storage-failed': ({ detail }) => [
    `Storage: ${detail}`,
    'Check the S3_* settings and that the bucket exists, or that this user may write to DATA_DIR.',
  ],
  'files-missing': ({ files = [] }) => [
    [
      `Files: the storage lacks ${files.length}. Every backup fails meanwhile.`,
      ...files.map(({ key, title }) => `           ${key} (${title})`),
    ].join('\n'),
    'Check the mounts, or put them back. If they are gone for good, confirm that under "Einstellungen", "Zustand".',
  ],
  'clock-jumped': ({ detail }) => [
    `Clock: it jumped from ${detail}, or the server was off since. Nothing is deleted by age meanwhile.`,
    'Check the date. If it is right, confirm it under "Einstellungen", "Zustand", or wait two weeks.',
  ],
  'nightly-failed': ({ detail }) => [
    `Nightly copy of the database: it fails. ${detail}.`,
    'Mend that. The running server tries again every 15 minutes.',
  ],
  'space-ok': ({ amount }) => [`Free space: ${gigabytes(amount)}.`],
  'space-low': ({ amount, detail }) => [
    `Free space: only ${gigabytes(amount)} in ${detail}.`,
    'Enlarge the disk, or delete old recordings.',
  ],
  'space-gone': ({ detail }) => [
    `Free space: the disk of ${detail} is full.`,
    'Enlarge the disk, or delete old recordings. No restart is needed.',
  ],
  'mail-ok': ({ detail }) => [`Mail: ${detail} answers and accepts the login.`],
  'mail-unset': () => [
    'Mail: there is no mail server, so nothing is delivered.',
    'Enter one under "Einstellungen", "E-Mail", or set SMTP_URL.',
  ],
  'mail-failed': ({ detail }) => [
    `Mail: ${detail}`,
    'Check host, port and login under "Einstellungen", "E-Mail", or in SMTP_URL.',
  ],
  'ffmpeg-ok': () => ['ffmpeg: installed.'],
  'ffmpeg-missing': () => [
    'ffmpeg: missing, so videos are neither converted nor streamed.',
    'Run "apt install ffmpeg".',
  ],
  'ffmpeg-no-hdr': () => [
    'ffmpeg: this build lacks the filter zscale, so HDR videos, as iPhones film them, are refused.',
    'Use a build with zimg, such as that of "apt install ffmpeg".',
  ],
  'address-ok': ({ detail }) => [`BASE_URL: ${detail}.`],
  'address-local': ({ detail }) => [
    `BASE_URL: ${detail}, so mailed links work on this machine only.`,
    'Set BASE_URL to the public https address.',
  ],
  'address-insecure': ({ detail }) => [
    `BASE_URL: ${detail} is not https, so passwords travel unencrypted.`,
    'Put a proxy with HTTPS in front, and change BASE_URL.',
  ],
  'address-no-proxy': ({ detail }) => [
    `BASE_URL: ${detail}, but no proxy is trusted, so all visitors share one allowance of failed logins.`,
    "Set TRUST_PROXY to the proxy's address.",
  ],
  'restic-ok': ({ detail }) => [`restic: ${detail} is installed.`],
  'restic-missing': ({ detail }) => [
    `restic: ${detail ? `${detail} is older than 0.14` : 'missing'}, so there can be no off-site backups.`,
    'Run "apt install restic".',
  ],
  'offsite-ok': ({ detail }) => [`Off-site backup: the last one is from ${detail}.`],
  'offsite-not-yet': () => ['Off-site backup: the running server makes the first one within minutes.'],
  'offsite-unset': () => [
    'Off-site backup: none is set up, so a lost server takes everything with it.',
    'Enter a bucket under "Einstellungen", "Sicherung", or set OFFSITE_REPOSITORY.',
  ],
  'offsite-no-sheet': () => [
    'Off-site backup: nobody has confirmed having its key.',
    'Print the recovery sheet under "Einstellungen", "Sicherung", and confirm it there.',
  ],
  'offsite-old': () => [
    'Off-site backup: it, or its trial restore, is overdue.',
    'The running server makes it. Start it, or run "wildheart offsite backup".',
  ],
  'offsite-failed': ({ cause = 'other', detail }) => [
    'Off-site backup: the last attempt failed.',
    explainOffsite({ cause, detail }),
  ],
  'backup-ok': ({ detail }) => [`Backup: the last full one is from ${detail}.`],
  'backup-never': () => ['Backup: no full one has been made.', BACK_UP],
  'backup-old': ({ amount = 0 }) => [`Backup: the last full one is ${amount} days old.`, BACK_UP],
  'nightly-ok': ({ detail }) => [`Nightly copy of the database: from ${detail}.`],
  'nightly-not-yet': () => ['Nightly copy of the database: none is due yet.'],
  'nightly-old': () => [
    'Nightly copy of the database: the last nights have none.',
    'The running server makes it. Start it, or look at its log.',
  ],
};

async function examine(): Promise<void> {
  const config = readConfig(readEnvironment());
  // Checked first, because opening the database would create an empty academy in a mistyped folder and report it as
  // healthy.
  if (!config.databaseUrl && !existsSync(sqliteFileOf(config)))
    throw new OperatorError(
      `There is no academy in ${config.dataDir} yet. Check DATA_DIR and DATABASE_URL, or start the server once.`,
    );
  const opened = await openServices(config).catch((error: unknown) => new Error(errorText(error)));
  const results = await runChecks(config, opened);
  if (!(opened instanceof Error)) await opened.db.destroy();

  for (const result of results) {
    const [found, remedy] = sentences[result.code](result);
    console.log(`${findingLevels[result.code].padEnd(8)} ${found}${remedy ? `\n         ${remedy}` : ''}`);
  }
  if (results.some(({ code }) => findingLevels[code] === 'failure')) process.exitCode = 1;
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the installation and say how to mend what is amiss; fails on a failure, not on a warning')
    .action(examine);
}
