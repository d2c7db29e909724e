import type Sqlite from 'better-sqlite3';

type Row = Record<string, unknown>;

const LONG_LIST = 100;
const givingArrays = new WeakSet<Sqlite.Statement>();

/**
 * The library's rows are hash tables, slow to make and to read. A statement that once gave a long list is asked for
 * arrays from then on. For a few rows, looking up the columns' names would cost more than it saves.
 */
export function rowsOf(statement: Sqlite.Statement, parameters: readonly unknown[]): unknown[] {
  const rows = statement.all(parameters);
  if (!givingArrays.has(statement)) {
    if (rows.length >= LONG_LIST) givingArrays.add(statement.raw());
    return rows;
  }
  const names = statement.columns().map(({ name }) => name);
  return (rows as unknown[][]).map((values) => {
    const row: Row = {};
    names.forEach((name, index) => (row[name] = values[index]));
    return row;
  });
}
