import { revise } from '../../../platform/db/revisions';
import type { Db, Row } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { limits } from '../../../../common/limits';
import { packagesIn, programmeById, readCatalog } from '../catalog/catalog';
import { copyQuestions } from '../lessons/copying';
import { appendProgramme, insertPackage } from './adding';
import { readdressBonusModules } from './bonus-modules';
import { writeRanks } from './ranking';
import { flag } from '../../../platform/db/columns';

// All of these take the transaction of `editCatalog`. Rows of content are copied whole, with any column that they gain.

/** The database gives the copy an id of its own. */
const anew = <Columns extends { id: number }>(row: Columns): Omit<Columns, 'id'> => ({ ...row, id: undefined });

/**
 * Names each column, since what is personal, sold or public must never come along by accident. The checkout link stays
 * behind because it sells the original.
 */
const copyOfPackage = (row: Row<'packages'>) => ({
  programme_id: row.programme_id,
  name: row.name,
  active: row.active,
  length_unit: row.length_unit,
  length_count: row.length_count,
  access_ends_with_term: row.access_ends_with_term,
  includes_workbook: row.includes_workbook,
  includes_welcome_package: row.includes_welcome_package,
  price_text: row.price_text,
});

async function copyContents(trx: Db, from: number, to: number, moduleIdFor = (id: number) => id): Promise<void> {
  const rows = await trx.selectFrom('package_modules').selectAll().where('package_id', '=', from).execute();
  for (const row of rows)
    await trx
      .insertInto('package_modules')
      .values({ ...row, package_id: to, module_id: moduleIdFor(row.module_id) })
      .execute();
}

/** The copy ranks just above its original. It is inactive, or that one's customers would be offered it as an upgrade. */
export async function duplicatePackage(trx: Db, id: number, name: string): Promise<number> {
  const row = found(await trx.selectFrom('packages').selectAll().where('id', '=', id).executeTakeFirst());
  const ids = packagesIn(await readCatalog(trx), row.programme_id).map(({ details }) => details.id);
  const copyId = await insertPackage(trx, { ...copyOfPackage(row), name, active: 0 });
  await copyContents(trx, id, copyId);
  await writeRanks(trx, ids.toSpliced(ids.indexOf(id) + 1, 0, copyId));
  return copyId;
}

async function copyAttachments(trx: Db, column: 'video_id' | 'module_id', from: number, to: number): Promise<void> {
  for (const row of await trx.selectFrom('attachments').selectAll().where(column, '=', from).orderBy('id').execute())
    await trx
      .insertInto('attachments')
      .values({ ...anew(row), [column]: to, upload_id: null })
      .execute();
}

async function copyVideo(trx: Db, row: Row<'videos'>, module_id: number): Promise<number> {
  const { id } = await trx
    .insertInto('videos')
    .values({ ...anew(row), module_id })
    .returning('id')
    .executeTakeFirstOrThrow();
  await copyAttachments(trx, 'video_id', row.id, id);
  const captions = await trx.selectFrom('captions').selectAll().where('video_id', '=', row.id).executeTakeFirst();
  if (captions)
    await trx
      .insertInto('captions')
      .values({ ...anew(captions), video_id: id })
      .execute();
  return id;
}

/** Returns the id of each copy by that of its original. */
async function copyModules(trx: Db, from: number, programme_id: number): Promise<Map<number, number>> {
  const all = await trx.selectFrom('modules').selectAll().orderBy('position').orderBy('id').execute();
  const copies = new Map<number, number>();
  const lessonCopies = new Map<number, number>();
  for (const row of all.filter((module) => module.programme_id === from)) {
    const position = (all.at(-1)?.position ?? 0) + copies.size + 1;
    const { id } = await trx
      .insertInto('modules')
      .values({ ...anew(row), programme_id, position })
      .returning('id')
      .executeTakeFirstOrThrow();
    copies.set(row.id, id);
    await copyAttachments(trx, 'module_id', row.id, id);
    for (const video of await trx
      .selectFrom('videos')
      .selectAll()
      .where('module_id', '=', row.id)
      .orderBy('id')
      .execute())
      lessonCopies.set(video.id, await copyVideo(trx, video, id));
  }
  await copyQuestions(trx, lessonCopies);
  return copies;
}

/** An offered package stays behind, since it may be the very one that the copy replaces. */
async function copyEnding(trx: Db, from: number, programme_id: number): Promise<void> {
  const row = await trx.selectFrom('endings').select('choices').where('programme_id', '=', from).executeTakeFirst();
  if (row)
    await trx
      .insertInto('endings')
      .values({ ...row, programme_id })
      .execute();
}

/** Customers, groups and products stay with the original. No file is copied. */
export async function duplicateProgramme(trx: Db, id: number, name: string): Promise<number> {
  const { order, sharing, offline } = programmeById(await readCatalog(trx), id);
  const programme_id = await appendProgramme(trx, name, order);
  const cover_name = trx.selectFrom('programmes').select('cover_name').where('id', '=', id);
  await trx
    .updateTable('programmes')
    .set({ cover_name, allows_sharing: flag(sharing), allows_offline: flag(offline === true) })
    .where('id', '=', programme_id)
    .execute();
  const moduleIds = await revise(trx, 'captions', () => copyModules(trx, id, programme_id));
  const packages = await trx
    .selectFrom('packages')
    .selectAll()
    .where('programme_id', '=', id)
    .orderBy('rank')
    .execute();
  for (const row of packages) {
    // Lists and mails name only the package, so the copy's name has to tell it from the original.
    const ownName = (packages.length === 1 ? name : `${row.name} – ${name}`).slice(0, limits.nameLength);
    const copyId = await insertPackage(trx, {
      ...copyOfPackage(row),
      programme_id,
      name: ownName,
      archived: row.archived,
    });
    await copyContents(trx, row.id, copyId, (moduleId) => found(moduleIds.get(moduleId)));
  }
  await readdressBonusModules(trx, id, programme_id);
  await copyEnding(trx, id, programme_id);
  return programme_id;
}
