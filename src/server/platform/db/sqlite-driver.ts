import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import type Sqlite from 'better-sqlite3';
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import { errorCode } from '../errors';
import { memoize } from '../memoize';
import { pace } from '../pace';
import { groupCommitter } from './group-commit';
import { prepareStatement } from './sqlite-statement';

/** How long a write waits for another process, such as an import, to finish its own. */
const LONGEST_WAIT_MS = 60_000;
const RETRY_MS = 10;

/** A transaction that has changed so many rows may have touched thousands of pages. */
const MANY_ROWS = 2000;

const isPragma = ({ sql }: CompiledQuery) => sql.startsWith('pragma');

function withStatementCache(sqlite: Sqlite.Database) {
  const prepare = memoize((sql: string) => prepareStatement(sqlite, sql));
  const run = <R>({ sql, parameters }: CompiledQuery) => prepare(sql).run(parameters) as QueryResult<R>;

  /** Returns undefined, and runs nothing, for a query that would write. */
  function read<R>(query: CompiledQuery): QueryResult<R> | undefined {
    const statement = prepare(query.sql);
    return statement.isReadOnly && !isPragma(query) ? (statement.run(query.parameters) as QueryResult<R>) : undefined;
  }

  return { sqlite, run, read };
}

/** Retries while another process holds the database. SQLite's own busy timeout would block our whole process. */
async function retryWhileBusy<T>(attempt: () => T): Promise<T> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!errorCode(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/**
 * A commit writes its pages to the log and then copies them into the database. For a large one, each half gets a turn of
 * its own.
 */
async function commitInTwoTurns(sqlite: Sqlite.Database): Promise<void> {
  await nextTurn();
  const usual = sqlite.pragma('wal_autocheckpoint', { simple: true }) as number;
  sqlite.pragma('wal_autocheckpoint = 0');
  try {
    sqlite.exec('commit');
  } finally {
    sqlite.pragma(`wal_autocheckpoint = ${usual}`);
  }
  await nextTurn();
  try {
    sqlite.pragma('wal_checkpoint(passive)');
  } catch {
    // The change is safe in the log, and a later commit copies it.
  }
}

/**
 * All writes run one after another on one connection. While a transaction is open on it, a second connection answers
 * the reads from outside that transaction.
 */
export function sqliteDriver(connect: () => Sqlite.Database): Driver {
  const writer = withStatementCache(connect());
  let reader: typeof writer | undefined;
  const writeLock = new Mutex();
  /** The connections that hold the write lock for a transaction, each with the function that releases it. */
  const lockHolders = new Map<DatabaseConnection, () => void>();
  let changedRows = 0;

  const currentReader = () => (writer.sqlite.inTransaction ? (reader ??= withStatementCache(connect())) : writer);

  const withWriteLock = <T>(work: () => T): Promise<T> => writeLock.runExclusive(() => retryWhileBusy(work));
  const commitInGroup = groupCommitter(writer.sqlite, withWriteLock);

  async function execute<R>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<R>> {
    // SQLite answers at once, so without this a long row of queries would never let another request in.
    await pace();
    if (lockHolders.has(connection)) {
      if (!writer.sqlite.inTransaction) throw new Error('SQLite has rolled this transaction back');
      const result = writer.run<R>(query);
      changedRows += Number(result.numAffectedRows ?? 0);
      return result;
    }
    const rows = await retryWhileBusy(() => currentReader().read<R>(query));
    if (rows) return rows;
    // Pragmas stay out of the group commit, because a checkpoint cannot run inside a transaction.
    return (isPragma(query) ? withWriteLock : commitInGroup)(() => writer.run<R>(query));
  }

  function finish(statement: 'commit' | 'rollback'): Promise<void> {
    // After some errors, such as a full disk, SQLite has already rolled the transaction back.
    if (statement === 'commit' || writer.sqlite.inTransaction) writer.run(CompiledQuery.raw(statement));
    return Promise.resolve();
  }

  return {
    init: () => Promise.resolve(),
    acquireConnection() {
      const connection: DatabaseConnection = {
        executeQuery: (query) => execute(connection, query),
        streamQuery() {
          throw new Error('This driver does not stream');
        },
      };
      return Promise.resolve(connection);
    },
    // Begins with `immediate`, because a deferred transaction fails without waiting when another process has written
    // since its first read.
    async beginTransaction(connection) {
      if (!lockHolders.has(connection)) lockHolders.set(connection, await writeLock.acquire());
      await retryWhileBusy(() => writer.run(CompiledQuery.raw('begin immediate')));
      changedRows = 0;
    },
    commitTransaction: () => (changedRows < MANY_ROWS ? finish('commit') : commitInTwoTurns(writer.sqlite)),
    rollbackTransaction: () => finish('rollback'),
    releaseConnection(connection) {
      if (lockHolders.has(connection)) void finish('rollback');
      lockHolders.get(connection)?.();
      lockHolders.delete(connection);
      return Promise.resolve();
    },
    async destroy() {
      // Waits one turn, so that the writes of a pending group commit take the lock first.
      await nextTurn();
      await writeLock.runExclusive(() => {
        reader?.sqlite.close();
        writer.sqlite.close();
      });
    },
  };
}
