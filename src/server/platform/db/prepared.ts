import type { Compilable } from 'kysely';
import type { Db } from './schema';

const standInFor = (index: number) => `\0${index}`;

/**
 * For the few queries that run on every request: building one costs more than SQLite takes to answer it.
 * `build` runs once, with stand-ins for the values, so it may use them only as parameters of the query.
 */
export function prepared<Values extends (string | number)[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): (db: Db, ...values: Values) => Promise<Row[]> {
  function compile(db: Db, count: number) {
    const standIns = Array.from({ length: count }, (_, index) => standInFor(index));
    const query = build(db, ...(standIns as Values)).compile();
    return { query, sources: query.parameters.map((parameter) => standIns.indexOf(parameter as string)) };
  }
  // SQLite and PostgreSQL write their parameters differently, and one process may have both open.
  const byDialect = new WeakMap<object, ReturnType<typeof compile>>();

  return async (db, ...values) => {
    const executor = db.getExecutor();
    const compiled = byDialect.get(executor.adapter) ?? compile(db, values.length);
    byDialect.set(executor.adapter, compiled);
    const { query, sources } = compiled;
    const parameters = sources.map((source, index) => (source < 0 ? query.parameters[index] : values[source]));
    return (await executor.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
