import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
} from 'kysely';
import { errorCode, errorText, OperatorError } from '../errors';

const BUSY_TIMEOUT_MS = 10_000;
const CACHED_STATEMENTS = 500;

function connect(file: string): Sqlite.Database {
  try {
    const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
    enterWalMode(sqlite);
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('foreign_keys = ON');
    return sqlite;
  } catch (error) {
    if (errorCode(error)?.startsWith('SQLITE_')) {
      throw new OperatorError(`The database ${file} in DATA_DIR cannot be opened: ${errorText(error)}.`);
    }
    throw new OperatorError(
      'The SQLite driver (better-sqlite3) did not load: its install script was skipped, or Node was updated since. ' +
        `Run "npm rebuild better-sqlite3". Cause: ${errorText(error).split('\n')[0] ?? ''}`,
    );
  }
}

/** The busy timeout does not cover this switch, which two processes can attempt at once on a new file. */
function enterWalMode(sqlite: Sqlite.Database): void {
  const deadline = performance.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      sqlite.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (errorCode(error) !== 'SQLITE_BUSY' || performance.now() > deadline) throw error;
    }
  }
}

function withStatementCache(sqlite: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => sqlite.close(),
    prepare(sql) {
      let statement = statements.get(sql);
      if (!statement) {
        if (statements.size >= CACHED_STATEMENTS) statements.clear();
        statement = sqlite.prepare(sql);
        statements.set(sql, statement);
      }
      return statement;
    },
  };
}

/** A deferred transaction fails at once, without waiting, when another process wrote after its first read. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** Makes the migrator use a transaction, which is also its lock against other processes. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string): Dialect {
  const config = { database: withStatementCache(connect(file)) };
  const stock = new SqliteDialect(config);
  return {
    createDriver: () => new ImmediateDriver(config),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => stock.createQueryCompiler(),
    createIntrospector: (db) => stock.createIntrospector(db),
  };
}
