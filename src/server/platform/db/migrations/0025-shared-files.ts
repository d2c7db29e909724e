import { sql, type Kysely } from 'kysely';
import { indexMaker, type Engine } from '../ddl';

const SHARED_COLUMNS = { videos: ['media_id', 'incoming_media_id'], attachments: ['file_key'] };

/** SQLite cannot drop a column's unique constraint, so the table is made anew from its own definition. */
async function rebuildWithoutUnique(db: Kysely<unknown>, table: string, columns: string[]): Promise<void> {
  const { rows: definitions } = await sql<{ sql: string }>`
    select sql from sqlite_master where tbl_name = ${table} and sql is not null order by type = 'table' desc`.execute(
    db,
  );
  const { rows: counters } = await sql<{ seq: number }>`select seq from sqlite_sequence where name = ${table}`.execute(
    db,
  );
  const unique = new RegExp(`("(?:${columns.join('|')})" [^,]*?) unique`, 'g');
  const name = sql.table(table);

  await sql`pragma defer_foreign_keys = on`.execute(db);
  await sql`create table former_rows as select * from ${name}`.execute(db);
  // Dropping a table deletes its rows by cascade. Under ids that nothing refers to, they take no completion along.
  await sql`update ${name} set id = -id`.execute(db);
  await sql`drop table ${name}`.execute(db);
  for (const definition of definitions) await sql.raw(definition.sql.replace(unique, '$1')).execute(db);
  await sql`insert into ${name} select * from former_rows`.execute(db);
  await sql`drop table former_rows`.execute(db);

  // The bin brings a video back under its old id, so no id may be given out again.
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
  for (const { seq } of counters)
    await sql`insert into sqlite_sequence (name, seq) values (${table}, ${sql.lit(seq)})`.execute(db);
}

/** A copied programme shares its files, so several videos or attachments may name the same one. */
export async function allowSharedFiles(db: Kysely<unknown>, engine: Engine): Promise<void> {
  for (const [table, columns] of Object.entries(SHARED_COLUMNS)) {
    if (engine === 'sqlite') await rebuildWithoutUnique(db, table, columns);
    for (const column of columns) {
      if (engine === 'postgres') await db.schema.alterTable(table).dropConstraint(`${table}_${column}_key`).execute();
      await indexMaker(db)(table, column).execute();
    }
  }
}
