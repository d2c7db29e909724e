import type { Db } from '../../../platform/db/schema';
import { keep } from '../bin/keep';
import { moduleById, readCatalog } from '../catalog/catalog';

// All of these take the transaction of `editCatalog`.

/** The entry holds the module's row, so it also brings back a module that had nothing else. */
export async function keepIntroduction(trx: Db, moduleId: number, now: number): Promise<void> {
  const row = await trx.selectFrom('modules').select('introduction').where('id', '=', moduleId).executeTakeFirst();
  if (row?.introduction) await keep(trx, { kind: 'introduction', name: 'Einleitung', moduleId }, now);
}

async function store(trx: Db, moduleId: number, introduction: string): Promise<void> {
  await trx.updateTable('modules').set({ introduction }).where('id', '=', moduleId).execute();
}

/** An introduction that is emptied goes to the bin. */
export async function writeIntroduction(trx: Db, moduleId: number, text: string, now: number): Promise<void> {
  const isEmpty = text.trim() === '';
  if (isEmpty) await keepIntroduction(trx, moduleId, now);
  await store(trx, moduleId, isEmpty ? '' : text);
}

/** One that has been written meanwhile takes its place in the bin. */
export async function restoreIntroduction(trx: Db, moduleId: number, text: string, now: number): Promise<void> {
  if (moduleById(await readCatalog(trx), moduleId).introduction === text) return;
  await keepIntroduction(trx, moduleId, now);
  await store(trx, moduleId, text);
}
