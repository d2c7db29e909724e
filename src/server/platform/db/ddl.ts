import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

/** Starts a table whose `id` is never reused. */
export type TableWithId = (name: string) => CreateTableBuilder<string, 'id'>;

export const tableStarter =
  (db: Kysely<unknown>, engine: Engine): TableWithId =>
  (name) =>
    db.schema
      .createTable(name)
      .addColumn('id', 'integer', (id) =>
        engine === 'sqlite' ? id.primaryKey().autoIncrement() : id.primaryKey().generatedByDefaultAsIdentity(),
      );

export const required = (column: ColumnDefinitionBuilder) => column.notNull();

export const zeroAtFirst = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);
export const blankAtFirst = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo('');

/** The row goes when the one that it points to does. */
export const ownedBy = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(target).onDelete('cascade');

export const perhapsOwnedBy = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.references(target).onDelete('cascade');

/** The row stays when the one that it points to goes. */
export const outliving = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.references(target).onDelete('set null');

export const indexMaker = (db: Kysely<unknown>) => (on: string, column: string) =>
  db.schema.createIndex(`${on}_${column}`).on(on).column(column);
