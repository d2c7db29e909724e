import { createInterface } from 'node:readline';
import { InvalidArgumentError, type Command } from 'commander';
import { day as dayField } from '../../contracts/fields';
import { hasAdministrator } from '../areas/accounts/administrators';
import type { Destination } from '../areas/operations/offsite/destination';
import { OffsiteError, problemOf } from '../areas/operations/offsite/problems';
import { readConfig, type Environment } from '../platform/config';
import { readEnvironment } from '../platform/env-file';
import { OperatorError } from '../platform/errors';
import { kindOf, repositoryIn } from '../platform/offsite-config';
import { createLog, type Services } from '../platform/services';
import { openStorage } from '../platform/storage/open';
import { explainOffsite } from './offsite-advice';
import { withServices } from './with-services';

const megabytes = (bytes: number) => `${(bytes / 1024 ** 2).toFixed(1)} MB`;

const S3_QUESTIONS = ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_DEFAULT_REGION'];

/** A line as the sheet's QR code holds it. */
const NAMED_LINE = /^(Repository|Key|[A-Z][A-Z\d_]+):\s+(.+)$/;

/** Reads the rest of the QR code's text, which ends with the key. */
async function readNamedLines(repository: string, env: Environment, next: () => Promise<string>): Promise<Destination> {
  const given: Environment = {};
  for (;;) {
    const [, name, value] = NAMED_LINE.exec(await next()) ?? [];
    if (!name || !value)
      throw new OperatorError('Nothing was restored: after "Repository: …", each line needs its name, as in "Key: …".');
    if (name === 'Key') return { ...repositoryIn(repository, { ...env, ...given }), key: value };
    given[name] = value;
  }
}

/**
 * Asks for the lines of the sheet in their order. They are not arguments, which every user of the machine could see.
 * With OFFSITE_REPOSITORY set, the environment answers for all but a missing key.
 */
async function askForSheet(env: Environment): Promise<Destination> {
  const { offsite } = readConfig(env);
  if (offsite?.key) return { ...offsite, key: offsite.key };
  const input = createInterface({ input: process.stdin, output: process.stderr });
  const lines = input[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    if (process.stdin.isTTY) {
      input.setPrompt(`${question}: `);
      input.prompt();
    }
    const line = await lines.next();
    if (line.done) throw new OperatorError(`Nothing was restored: the input ended before "${question}".`);
    if (/[\0\uFFFD]/.test(line.value))
      throw new OperatorError(`Nothing was restored: the line for "${question}" is not UTF-8. Save the text as UTF-8.`);
    return line.value.trim();
  }
  async function askRequired(question: string): Promise<string> {
    for (;;) {
      const answer = await ask(question);
      if (answer) return answer;
    }
  }

  try {
    if (offsite) return { ...offsite, key: await askRequired('Key') };
    const repository = await askRequired('Repository');
    const [, firstName, named] = NAMED_LINE.exec(repository) ?? [];
    if (firstName === 'Repository' && named) return await readNamedLines(named, env, () => askRequired('Key'));
    const typed: Environment = {};
    const kind = kindOf(repository);
    if (kind === 's3') for (const name of S3_QUESTIONS) typed[name] = await ask(name);
    else if (!['', 'local', 'sftp'].includes(kind)) {
      for (let name; (name = await ask('Name of the next variable on the sheet (none: Enter)'));)
        typed[name] = await ask(name);
    }
    const given = Object.fromEntries(Object.entries(typed).filter(([, value]) => value));
    return { ...repositoryIn(repository, { ...env, ...given }), key: await askRequired('Key') };
  } finally {
    input.close();
  }
}

async function restore(options: { force?: boolean; verifyOnly?: boolean; day?: string }): Promise<void> {
  const { restoreOffsite } = await import('../areas/operations/offsite/restore');
  const env = readEnvironment();
  const config = readConfig(env);
  const target = { config, storage: await openStorage(config), log: createLog() };
  const onProgress = (done: number, all: number) => console.log(`Files: ${megabytes(done)} of ${megabytes(all)}`);
  const restored = await restoreOffsite(target, await askForSheet(env), { ...options, onProgress }).catch(
    (error: unknown) => {
      if (!(error instanceof OffsiteError)) throw error;
      throw new OperatorError(`Nothing was restored. ${explainOffsite(problemOf(error))}`);
    },
  );
  const { createdAt, files, lacking, former } = restored;
  const what = `the database and ${files} files, as of ${createdAt}`;
  if (options.verifyOnly) console.log(`The repository is whole. Its backup holds ${what}.`);
  else console.log(`Restored ${what}. Start the server; it goes on backing up to this repository.`);
  for (const key of lacking) console.log(`In no backup, because it was already missing: ${key}`);
  if (former) console.log(`The former database is kept as ${former}.`);
}

async function backUp(services: Services, options: { force?: boolean; trial?: boolean }): Promise<void> {
  const { backUpOffsite } = await import('../areas/operations/offsite/run');
  const { readOffsiteState } = await import('../areas/operations/offsite/state');
  if (!(await hasAdministrator(services.db)))
    throw new OperatorError('There is no academy here yet. Check DATA_DIR and DATABASE_URL.');
  // The failure is printed below, and need not be logged as well.
  const outcome = await backUpOffsite({ ...services, log: services.log.child({}, { level: 'error' }) }, options);
  if (outcome === 'not-set-up')
    throw new OperatorError('Set OFFSITE_REPOSITORY, or enter a bucket under "Einstellungen", "Sicherung".');
  if (outcome === 'busy')
    throw new OperatorError('Another off-site backup is running, or broke off within the last minute.');
  if (outcome !== 'done') throw new OperatorError(`The off-site backup failed. ${explainOffsite(outcome)}`);
  const { lastRun, isKeyConfirmed } = await readOffsiteState(services);
  const { files = 0, addedBytes = 0 } = lastRun ?? {};
  console.log(`Backed up and checked the database and ${files} files. ${megabytes(addedBytes)} of that was new.`);
  if (!isKeyConfirmed) console.log('The recovery sheet is not confirmed. Print it under "Einstellungen", "Sicherung".');
}

function parseDay(text: string): string {
  if (dayField.safeParse(text).success) return text;
  throw new InvalidArgumentError('It must be a day such as 2027-03-09.');
}

export function addOffsiteCommands(program: Command): void {
  const offsite = program.command('offsite').description('back up to a restic repository, and restore from it');
  offsite
    .command('backup')
    .description('run the off-site backup now; the server does so every night')
    .option('--trial', 'also try a restore, even if none is due')
    .option('--force', 'take the repository over from another installation, or make it anew if it has gone')
    .action((options: Parameters<typeof backUp>[1]) => withServices((services) => backUp(services, options)));
  offsite
    .command('restore')
    .description('ask for the lines of the recovery sheet, and bring back the database and all files')
    .option('--day <day>', 'take the backup of this day instead of the newest', parseDay)
    .option('--force', 'replace the data that is there; stop the server first')
    .option('--verify-only', 'read and check the whole repository, and change nothing')
    .action(restore);
}
