import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './schema';

/**
 * For the few queries that run on every request: building one costs more than SQLite takes to answer it.
 * `build` runs once, with a stand-in for `value`, so it may use that only as a parameter of the query.
 */
export function prepared<Value extends string | number, Row>(
  build: (db: Db, value: Value) => Compilable<Row>,
): (db: Db, value: Value) => Promise<Row[]> {
  const standIn = '\0value' as Value;
  // SQLite and PostgreSQL write their parameters differently, and a restore has both open.
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, value) => {
    const dialect = db.getExecutor().adapter;
    const query = byDialect.get(dialect) ?? build(db, standIn).compile();
    byDialect.set(dialect, query);
    const parameters = query.parameters.map((parameter) => (parameter === standIn ? value : parameter));
    return (await db.getExecutor().executeQuery<Row>({ ...query, parameters })).rows;
  };
}
