import type { Db } from '../../platform/db/schema';

/** Reads one row per key of `defaults`; a key with no row has its default. */
export async function readStored<T extends object>(db: Db, defaults: T): Promise<T> {
  const rows = await db.selectFrom('settings').selectAll().where('name', 'in', Object.keys(defaults)).execute();
  return { ...defaults, ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value) as unknown])) };
}

export async function writeStored(db: Db, values: object): Promise<void> {
  const rows = Object.entries(values).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  if (rows.length === 0) return;
  await db
    .insertInto('settings')
    .values(rows)
    .onConflict((conflict) => conflict.column('name').doUpdateSet((eb) => ({ value: eb.ref('excluded.value') })))
    .execute();
}

/** The first process to ask stores `candidate`; every process gets the same value from then on. */
export async function storedOnce(db: Db, name: string, candidate: string): Promise<string> {
  await db
    .insertInto('settings')
    .values({ name, value: JSON.stringify(candidate) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await readStored(db, { [name]: candidate }))[name] ?? candidate;
}
