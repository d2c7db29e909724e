import * as calls from '../../../../contracts/content/programmes';
import { flag } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/schema';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { packageById, packagesIn, programmeById, readCatalog, type Catalog } from '../catalog/catalog';
import { editCatalog } from '../catalog/editing';
import { packageForAdministrator } from '../catalog/present';
import { reorder, writeOrder } from '../catalog/reorder';
import { addModules, appendPackage, appendProgramme } from './adding';
import { duplicatePackage, duplicateProgramme } from './copying';
import { rankPackages } from './ranking';
import { removePackage, removeProgramme } from './removing';

const presentProgramme = (catalog: Catalog, id: number): calls.Programme => ({
  ...programmeById(catalog, id),
  hasQuestions:
    catalog.allModules.some(
      ({ programmeId, videosWithDrafts }) =>
        programmeId === id && videosWithDrafts.some(({ questions }) => questions.length > 0),
    ) || undefined,
  packages: packagesIn(catalog, id).map(({ details }) => details),
});

export function programmeRoutes({ db, clock }: Services): Route[] {
  const edit = <T>(change: (trx: Db) => Promise<T>) => editCatalog(db, change);
  const programmeAnswer = async (id: number) => presentProgramme(await readCatalog(db), id);

  async function allProgrammes() {
    const catalog = await readCatalog(db);
    return catalog.programmes.map(({ id }) => presentProgramme(catalog, id));
  }

  async function packageAnswer(id: number) {
    const catalog = await readCatalog(db);
    return packageForAdministrator(catalog, packageById(catalog, id));
  }

  return [
    route(calls.listProgrammes, allProgrammes),

    route(calls.createProgramme, async ({ input }) =>
      programmeAnswer(await edit((trx) => appendProgramme(trx, input.name, input.order))),
    ),

    route(calls.updateProgramme, async ({ params: { id }, input }) => {
      await edit(async (trx) => {
        const { name, order, archived, sharing, offline } = { ...programmeById(await readCatalog(trx), id), ...input };
        const columns = {
          name,
          order_mode: order,
          archived: flag(archived),
          allows_sharing: flag(sharing),
          allows_offline: flag(offline === true),
        };
        await trx.updateTable('programmes').set(columns).where('id', '=', id).execute();
      });
      return programmeAnswer(id);
    }),

    route(calls.copyProgramme, async ({ params, input }) =>
      programmeAnswer(await edit((trx) => duplicateProgramme(trx, params.id, input.name))),
    ),

    route(calls.orderProgrammes, async ({ input }) => {
      await edit(async (trx) => {
        const present = (await readCatalog(trx)).programmes.map(({ id }) => id);
        await writeOrder(trx, 'programmes', reorder(present, input.ids));
      });
      return allProgrammes();
    }),

    route(calls.deleteProgramme, ({ params }) => edit((trx) => removeProgramme(trx, params.id, clock()))),

    route(calls.createPackage, async ({ input }) => packageAnswer(await edit((trx) => appendPackage(trx, input)))),

    route(calls.copyPackage, async ({ params, input }) =>
      packageAnswer(await edit((trx) => duplicatePackage(trx, params.id, input.name))),
    ),

    route(calls.addModulesToPackage, async ({ params, input }) => {
      await edit((trx) => addModules(trx, params.id, input.modules));
      return packageAnswer(params.id);
    }),

    route(calls.orderPackages, async ({ params, input }) => {
      await edit((trx) => rankPackages(trx, params.id, input.ids));
      return programmeAnswer(params.id);
    }),

    route(calls.deletePackage, ({ params }) => edit((trx) => removePackage(trx, params.id, clock()))),
  ];
}
