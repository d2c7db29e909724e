import type { Db, Row } from './schema';

type Area = Row<'revisions'>['name'];

/**
 * A transaction that raises an area's revision first. That row lock lines up the area's writers across processes,
 * so each can check before it writes, and the new number tells every process that its cache is old.
 */
export function revise<T>(db: Db, area: Area, change: (trx: Db) => Promise<T>): Promise<T> {
  const revised = async (trx: Db) => {
    await trx
      .updateTable('revisions')
      .set((eb) => ({ number: eb('number', '+', 1) }))
      .where('name', '=', area)
      .execute();
    return change(trx);
  };
  return db.isTransaction ? revised(db) : db.transaction().execute(revised);
}

/** Wraps `load` so that it runs again only once the area was revised. A transaction always reads afresh. */
export function cachedByRevision<T>(area: Area, load: (db: Db) => Promise<T>): (db: Db) => Promise<T> {
  const caches = new WeakMap<Db, { revision: number; value: T }>();
  return async (db) => {
    if (db.isTransaction) return load(db);
    const { number: revision } = await db
      .selectFrom('revisions')
      .select('number')
      .where('name', '=', area)
      .executeTakeFirstOrThrow();
    const cached = caches.get(db);
    if (cached?.revision === revision) return cached.value;
    const value = await load(db);
    caches.set(db, { revision, value });
    return value;
  };
}
