import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import { errorCode } from '../errors';
import { groupCommitter } from './group-commit';
import { rowsOf } from './sqlite-rows';
import { turns } from './turns';

const CACHED_STATEMENTS = 500;

/** How long a write waits for another process, such as an import, to finish its own. */
const PATIENCE_MS = 60_000;
const RETRY_MS = 10;

const isPragma = ({ sql }: CompiledQuery) => sql.startsWith('pragma');

function withStatementCache(sqlite: Sqlite.Database) {
  const statements = new Map<string, Sqlite.Statement>();

  function prepare(sql: string): Sqlite.Statement {
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      statement = sqlite.prepare(sql);
      statements.set(sql, statement);
    }
    return statement;
  }

  function run<R>({ sql, parameters }: CompiledQuery, statement = prepare(sql)): QueryResult<R> {
    if (statement.reader) return { rows: rowsOf(statement, parameters) as R[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  /** Nothing for a statement that would write. */
  function read<R>(query: CompiledQuery): QueryResult<R> | undefined {
    const statement = prepare(query.sql);
    return statement.readonly && !isPragma(query) ? run(query, statement) : undefined;
  }

  return { sqlite, run, read };
}

/** SQLite's own waiting would stop the whole process. */
async function patiently<T>(attempt: () => T): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!errorCode(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Writes take turns on one connection. While a transaction is open on it, a second one answers those who only read. */
export function sqliteDriver(connect: () => Sqlite.Database): Driver {
  const writer = withStatementCache(connect());
  let reader: typeof writer | undefined;
  const takeTurn = turns();
  const endTurnOf = new Map<DatabaseConnection, () => void>();

  const currentReader = () => (writer.sqlite.inTransaction ? (reader ??= withStatementCache(connect())) : writer);

  async function inTurn<T>(work: () => T): Promise<T> {
    const endTurn = await takeTurn();
    return patiently(work).finally(endTurn);
  }
  const commitInGroup = groupCommitter(writer.sqlite, inTurn);

  async function execute<R>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<R>> {
    if (endTurnOf.has(connection)) {
      if (!writer.sqlite.inTransaction) throw new Error('SQLite has rolled this transaction back');
      return writer.run(query);
    }
    const rows = await patiently(() => currentReader().read<R>(query));
    if (rows) return rows;
    // A checkpoint cannot run within a transaction.
    return (isPragma(query) ? inTurn : commitInGroup)(() => writer.run<R>(query));
  }

  function finish(statement: 'commit' | 'rollback'): Promise<void> {
    // A full disk has already rolled the transaction back.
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
    // A deferred transaction fails at once, without waiting, when another process wrote after its first read.
    async beginTransaction(connection) {
      if (!endTurnOf.has(connection)) endTurnOf.set(connection, await takeTurn());
      await patiently(() => writer.run(CompiledQuery.raw('begin immediate')));
    },
    commitTransaction: () => finish('commit'),
    rollbackTransaction: () => finish('rollback'),
    releaseConnection(connection) {
      if (endTurnOf.has(connection)) void finish('rollback');
      endTurnOf.get(connection)?.();
      endTurnOf.delete(connection);
      return Promise.resolve();
    },
    async destroy() {
      // Behind the writes that are still being gathered.
      await nextTurn();
      const endTurn = await takeTurn();
      reader?.sqlite.close();
      writer.sqlite.close();
      endTurn();
    },
  };
}
