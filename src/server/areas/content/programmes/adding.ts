import type { Insertable } from 'kysely';
import type { createPackage, ProgrammeOrder } from '../../../../contracts/content/programmes';
import type { Input } from '../../../../contracts/contract';
import type { Db, Tables } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { packageById, packagesIn, readCatalog } from '../catalog/catalog';
import { freeLabel } from '../catalog/package-names';
import { applyTerms } from '../catalog/package-terms';
import { writeRanks } from './ranking';

// All of these take the transaction of `editCatalog`.

export async function appendProgramme(trx: Db, name: string, order?: ProgrammeOrder): Promise<number> {
  const last = await trx.selectFrom('programmes').select('position').orderBy('position', 'desc').executeTakeFirst();
  const row = { name, position: (last?.position ?? 0) + 1, order_mode: order };
  return (await trx.insertInto('programmes').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

type NewPackage = Omit<Insertable<Tables['packages']>, 'label' | 'rank' | 'one_to_one_plan' | 'includes_mobile_number'>;

/** Makes it the largest of its programme, with nothing personal in it. */
export async function insertPackage(trx: Db, columns: NewPackage): Promise<number> {
  const others = await trx.selectFrom('packages').select(['label', 'programme_id', 'rank']).execute();
  const ranks = others.filter(({ programme_id }) => programme_id === columns.programme_id).map(({ rank }) => rank);
  const label = freeLabel(
    columns.name,
    others.map((other) => other.label),
  );
  const row = {
    ...columns,
    label,
    rank: Math.max(0, ...ranks) + 1,
    one_to_one_plan: '[]',
    includes_mobile_number: 0,
  } as const;
  return (await trx.insertInto('packages').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

async function rankBelow(trx: Db, programmeId: number, id: number, largerId: number): Promise<void> {
  const others = packagesIn(await readCatalog(trx), programmeId)
    .map(({ details }) => details.id)
    .filter((each) => each !== id);
  if (!others.includes(largerId)) throw invalid({ smallerThan: 'invalid' });
  await writeRanks(trx, others.toSpliced(others.indexOf(largerId), 0, id));
}

export async function appendPackage(trx: Db, input: Input<typeof createPackage>): Promise<number> {
  const { programme, name, months, days, length, smallerThan, active = true, ...terms } = input;
  if (!(await trx.selectFrom('programmes').select('id').where('id', '=', programme).executeTakeFirst()))
    throw invalid({ programme: 'invalid' });
  if ([months, days, length].filter(Boolean).length > 1) throw invalid({ [days ? 'days' : 'length']: 'invalid' });
  const id = await insertPackage(trx, {
    programme_id: programme,
    name,
    active: active ? 1 : 0,
    length_unit: months ? 'months' : days ? 'days' : 'unlimited',
    length_count: months ?? days ?? 0,
    access_ends_with_term: 1,
  });
  await applyTerms(trx, packageById(await readCatalog(trx), id).details, { ...terms, length });
  if (smallerThan) await rankBelow(trx, programme, id, smallerThan);
  return id;
}

export async function addModules(trx: Db, packageId: number, moduleIds: number[]): Promise<void> {
  const catalog = await readCatalog(trx);
  const { programmeId } = packageById(catalog, packageId).details;
  const wanted = new Set(moduleIds);
  const modules = catalog.modules.filter((module) => wanted.has(module.id) && module.programmeId === programmeId);
  if (modules.length < wanted.size) throw invalid({ modules: 'invalid' });
  for (const { id, packageIds } of modules)
    if (!packageIds.includes(packageId))
      await trx.insertInto('package_modules').values({ package_id: packageId, module_id: id }).execute();
}
