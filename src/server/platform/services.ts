import { mkdir } from 'node:fs/promises';
import { pino, type Logger } from 'pino';
import type { Clock } from './clock';
import type { Config } from './config';
import { openDatabase } from './db/open';
import type { Db } from './db/schema';
import { errorText, OperatorError } from './errors';
import { diskStorage } from './storage/disk';
import type { Storage } from './storage/storage';

/** What features need from the outside world. */
export interface Services {
  config: Config;
  db: Db;
  storage: Storage;
  clock: Clock;
  log: Logger;
}

export async function openServices(
  config: Config,
  { clock = Date.now, log = pino({ level: 'warn' }, process.stderr) }: Partial<Pick<Services, 'clock' | 'log'>> = {},
): Promise<Services> {
  try {
    await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(`DATA_DIR (${config.dataDir}) cannot be used as a folder: ${errorText(error)}`);
  }
  return { config, clock, log, storage: diskStorage(config.dataDir), db: await openDatabase(config, log) };
}
