import path from 'node:path';
import { Kysely, Migrator, type Dialect } from 'kysely';
import type { Logger } from 'pino';
import type { Config } from '../config';
import { errorText, OperatorError } from '../errors';
import { tableStarter, type Engine } from './ddl';
import { createTables } from './migrations/0001-tables';
import { createPackages } from './migrations/0002-packages';
import { createWatchingTables } from './migrations/0003-watching';
import { createCoachingTables } from './migrations/0004-coaching';
import { createPurchaseTables } from './migrations/0005-purchases';
import type { Db, Tables } from './schema';

/** Only the driver in use is loaded. */
async function dialectFor(config: Config, log: Logger): Promise<Dialect> {
  if (config.databaseUrl) return (await import('./postgres')).postgresDialect(config.databaseUrl, log);
  return (await import('./sqlite')).sqliteDialect(path.join(config.dataDir, 'wildheart.sqlite'));
}

async function migrate(db: Db, engine: Engine): Promise<void> {
  const migrations = {
    '0001-tables': { up: (trx: Kysely<unknown>) => createTables(trx, engine) },
    '0002-packages': { up: createPackages },
    '0003-watching': { up: (trx: Kysely<unknown>) => createWatchingTables(trx, tableStarter(trx, engine)) },
    '0004-coaching': { up: (trx: Kysely<unknown>) => createCoachingTables(trx, tableStarter(trx, engine)) },
    '0005-purchases': { up: (trx: Kysely<unknown>) => createPurchaseTables(trx, tableStarter(trx, engine)) },
  };
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw new OperatorError(`The database cannot be brought up to date: ${errorText(error)}`);
}

export async function openDatabase(config: Config, log: Logger): Promise<Db> {
  const db = new Kysely<Tables>({ dialect: await dialectFor(config, log) });
  try {
    await migrate(db, config.databaseUrl ? 'postgres' : 'sqlite');
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}
