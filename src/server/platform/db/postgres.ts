import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { errorText, OperatorError } from '../errors';

export async function postgresDialect(connectionString: string, log: Logger): Promise<Dialect> {
  // Counts and times are `bigint`, which pg returns as text. Ours all fit into a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  // Without listeners a dropped connection, idle or in use, ends the process.
  pool.on('error', (error) => log.warn(`An idle PostgreSQL connection was lost: ${errorText(error)}`));
  pool.on('connect', (client) => client.on('error', () => undefined));

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new OperatorError(`The database in DATABASE_URL cannot be reached: ${errorText(error)}.`);
  }
  return new PostgresDialect({ pool });
}
