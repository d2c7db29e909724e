import {
  createPackage,
  createProgramme,
  listProgrammes,
  type Programme,
} from '../../../../contracts/content/programmes';
import type { Input } from '../../../../contracts/contract';
import type { Db } from '../../../platform/db/schema';
import { found, invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { packageById, readCatalog, type Catalog } from './catalog';
import { editCatalog } from './editing';
import { packageForAdministrator } from './present';

const presentProgrammes = ({ programmes, packages }: Catalog): Programme[] =>
  programmes.map((programme) => ({
    ...programme,
    packages: packages.map(({ details }) => details).filter(({ programmeId }) => programmeId === programme.id),
  }));

export async function appendProgramme(trx: Db, name: string): Promise<number> {
  const last = await trx.selectFrom('programmes').select('position').orderBy('position', 'desc').executeTakeFirst();
  const row = { name, position: (last?.position ?? 0) + 1 };
  return (await trx.insertInto('programmes').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

export async function appendPackage(
  trx: Db,
  { programme, name, months, days }: Input<typeof createPackage>,
): Promise<number> {
  const catalog = await readCatalog(trx);
  const siblings = presentProgrammes(catalog).find(({ id }) => id === programme)?.packages;
  if (!siblings) throw invalid({ programme: 'invalid' });
  if (months && days) throw invalid({ days: 'invalid' });
  const isTaken = (label: string) => catalog.packages.some(({ details }) => details.label === label);
  let label = name;
  for (let number = 2; isTaken(label); number += 1) label = `${name} ${number}`;
  const { id } = await trx
    .insertInto('packages')
    .values({
      programme_id: programme,
      label,
      name,
      rank: (siblings.at(-1)?.rank ?? 0) + 1,
      active: 1,
      length_unit: months ? 'months' : days ? 'days' : 'unlimited',
      length_count: months ?? days ?? 0,
      access_ends_with_term: 1,
      one_to_one_plan: '[]',
      includes_mobile_number: 0,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export const programmeRoutes = ({ db }: Services): Route[] => [
  route(listProgrammes, async () => presentProgrammes(await readCatalog(db))),

  route(createProgramme, async ({ input }) => {
    const id = await editCatalog(db, (trx) => appendProgramme(trx, input.name));
    return found(presentProgrammes(await readCatalog(db)).find((programme) => programme.id === id));
  }),

  route(createPackage, async ({ input }) => {
    const id = await editCatalog(db, (trx) => appendPackage(trx, input));
    const catalog = await readCatalog(db);
    return packageForAdministrator(catalog, packageById(catalog, id));
  }),
];
