import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { seedDemo } from '../areas/operations/demo/seed';
import { seedBackup } from '../areas/operations/demo/seed-backup';
import { readConfig, type Config } from '../platform/config';
import { readEnvironment } from '../platform/env-file';
import { removeLossNotes } from '../platform/lost-data';
import { serveUntilStopped } from './serve';
import { withServices } from './with-services';

const DEFAULT_CUSTOMERS = 40;
const FEWEST_CUSTOMERS = 3;
const MOST_CUSTOMERS = 50_000;

function parseCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= FEWEST_CUSTOMERS && Number(text) <= MOST_CUSTOMERS) return Number(text);
  throw new InvalidArgumentError(`It must be a number from ${FEWEST_CUSTOMERS} to ${MOST_CUSTOMERS}.`);
}

/** The demo never touches the real academy's database, files, mail server or backups. */
function demoConfig(): Config {
  const env = readEnvironment();
  const DATA_DIR = env.DATA_DIR?.trim() ? path.join(env.DATA_DIR.trim(), 'demo') : 'demo-data';
  const withoutS3 = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('S3_')));
  const config = readConfig({
    ...withoutS3,
    DATA_DIR,
    DATABASE_URL: undefined,
    SMTP_URL: undefined,
    OFFSITE_REPOSITORY: undefined,
    PING_URL: undefined,
  });
  // Deleting its folder is how the demo starts afresh.
  removeLossNotes(config);
  return config;
}

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('run a sample academy in a data folder of its own')
    .option('--customers <number>', 'how many sample customers it has at least', parseCount, DEFAULT_CUSTOMERS)
    .option('--no-backup', 'leave out the sample off-site backup')
    .action(({ customers, backup }: { customers: number; backup: boolean }) =>
      withServices(async (services) => {
        const logins = await seedDemo(services, customers);
        if (backup) await seedBackup(services);
        await serveUntilStopped(services, [
          `This is sample data in ${services.config.dataDir}. Delete that folder to start afresh.`,
          '',
          ...logins.map(
            ({ role, username, password }) =>
              `  ${role.padEnd(44)} username: ${username.padEnd(9)} password: ${password}`,
          ),
        ]);
      }, demoConfig()),
    );
}
