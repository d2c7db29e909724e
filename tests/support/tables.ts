import { PostgresIntrospector, sql } from 'kysely';
import type { Client } from './client';

export function tableForm(content: string | Buffer, options = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(options)) form.append(name, String(value));
  form.append('file', new Blob([content]), 'kunden.csv');
  return form;
}

export const importFile = (admin: Client, content: string | Buffer, options?) =>
  admin.post('customers/import', tableForm(content, options));

export const previewFile = (admin: Client, content: string | Buffer, options?) =>
  admin.post('customers/import/preview', tableForm(content, options));

/** With its byte-order mark. */
export const exportFile = async (admin: Client) =>
  Buffer.from(await (await admin.raw('GET', 'customers/export')).arrayBuffer()).toString();

/** Every row of every table, found by asking the database. */
export async function dumpDatabase(db) {
  const names: string[] = (await db.introspection.getTables()).map(({ name }) => name);
  // Some tests ask a thousand times, and PostgreSQL would need a round trip for each table.
  if (db.introspection instanceof PostgresIntrospector) {
    const rowsOf = (name: string) => sql`(select coalesce(json_agg(r.*), '[]') from ${sql.table(name)} r)`.as(name);
    return (await db.selectNoFrom(names.map(rowsOf)).executeTakeFirst()) as Record<string, any[]>;
  }
  const dump = {};
  for (const name of names) dump[name] = await db.selectFrom(name).selectAll().execute();
  return dump as Record<string, any[]>;
}

/** Runs `work` while the database itself refuses new rows in `table`. */
export async function whileRefusingInserts(db, table: string, work) {
  const [create, drop] =
    process.env.TEST_DATABASE === 'postgres'
      ? [
          `alter table ${table} add constraint refuses check (false) not valid`,
          `alter table ${table} drop constraint refuses`,
        ]
      : [
          `create trigger refuses before insert on ${table} begin select raise(abort, 'refused'); end`,
          'drop trigger refuses',
        ];
  await sql.raw(create).execute(db);
  try {
    return await work();
  } finally {
    await sql.raw(drop).execute(db);
  }
}
