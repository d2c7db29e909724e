import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteDialect } from './sqlite';

async function twoProcesses() {
  const folder = mkdtempSync(`${tmpdir()}/wildheart-test-`);
  const [first, second] = [1, 2].map(() => new Kysely<any>({ dialect: sqliteDialect(`${folder}/db`) }));
  onTestFinished(async () => {
    await Promise.all([first.destroy(), second.destroy()]);
    rmSync(folder, { recursive: true });
  });
  await first.schema.createTable('words').addColumn('word', 'text').execute();
  return [first, second];
}

const write = (db, word: string) => db.insertInto('words').values({ word }).execute();
const words = async (db) => (await db.selectFrom('words').selectAll().execute()).map(({ word }) => word).sort();

test('during a transaction, reads go on without seeing it, and writes wait without joining it', async () => {
  const [db, otherProcess] = await twoProcesses();
  let waiting;
  const failing = db.transaction().execute(async (trx) => {
    await write(trx, 'rolled back');
    waiting = [write(db, 'same process'), write(otherProcess, 'other process')];
    expect([await words(db), await words(otherProcess), await words(trx)]).toEqual([[], [], ['rolled back']]);
    throw new Error('on purpose');
  });
  await expect(failing).rejects.toThrow('on purpose');
  await Promise.all(waiting);
  expect(await words(db)).toEqual(['other process', 'same process']);
});

test('a large transaction is stored and copied out of the log, and later commits copy theirs as before', async () => {
  const [db, otherProcess] = await twoProcesses();
  const value = async (pragma: string) => Object.values((await sql.raw(pragma).execute(db)).rows[0])[0];
  const many = Array(3000).fill({ word: 'x'.repeat(100) });
  await db.transaction().execute((trx) => trx.insertInto('words').values(many).execute());
  expect(await words(otherProcess)).toHaveLength(3000);
  expect(statSync((await value('select file from pragma_database_list')) as string).size).toBeGreaterThan(300_000);
  expect(await value('pragma wal_autocheckpoint')).toBe(1000);
});

test('of writes that share a commit, a faulty one fails alone, and each is stored when it is confirmed', async () => {
  const [db, otherProcess] = await twoProcesses();
  await db.schema.createIndex('once').on('words').column('word').unique().execute();
  const outcomes = await Promise.allSettled(
    ['a', 'a', 'b'].map((word) => write(db, word).then(() => words(otherProcess))),
  );
  expect(outcomes).toMatchObject([{ value: ['a', 'b'] }, { status: 'rejected' }, { value: ['a', 'b'] }]);
});
