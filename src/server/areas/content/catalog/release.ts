import { describeRelease, pacedDays } from '../../../../common/release';
import type { Release } from '../../../../contracts/content/content';
import { clearReleases, paceModules } from '../../../../contracts/content/release';
import type { Db } from '../../../platform/db/schema';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { programmeById, readCatalog, type CatalogModule } from './catalog';
import { editCatalog } from './editing';
import { titleOfModule } from './module-title';

export async function setRelease(trx: Db, moduleId: number, release: Release | null): Promise<void> {
  await trx
    .updateTable('modules')
    .set({
      release_after_days: release && 'afterDays' in release ? release.afterDays : null,
      release_on: release && 'on' in release ? release.on : null,
    })
    .where('id', '=', moduleId)
    .execute();
}

async function readProgramme(db: Db, id: number) {
  const catalog = await readCatalog(db);
  const { name } = programmeById(catalog, id);
  return { catalog, name, modules: catalog.modules.filter(({ programmeId }) => programmeId === id) };
}

/** Gives the programme's modules their days, one `everyDays` after the other. Call it within `editCatalog`. */
export async function setPace(trx: Db, programmeId: number, everyDays: number): Promise<void> {
  const { modules } = await readProgramme(trx, programmeId);
  for (const [index, { id }] of modules.entries())
    await setRelease(trx, id, { afterDays: pacedDays(index, everyDays) });
}

export const releaseRoutes = ({ db }: Services): Route[] => [
  route(paceModules, ({ params, input }) => editCatalog(db, (trx) => setPace(trx, params.id, input.everyDays))),

  route(clearReleases, ({ params }) =>
    editCatalog(db, async (trx) => {
      for (const { id } of (await readProgramme(trx, params.id)).modules) await setRelease(trx, id, null);
    }),
  ),
];

export const auditedRelease = ({ release }: CatalogModule): string => (release ? describeRelease(release) : '');

const releasesSubject: SubjectReader = async (db, id) => {
  const { catalog, name, modules } = await readProgramme(db, id);
  const fields = modules.map(
    (module) => [module.id, { label: titleOfModule(catalog, module), value: auditedRelease(module) }] as const,
  );
  return { name, fields: Object.fromEntries(fields) };
};

export const releaseAuditActions: AuditAction[] = [
  logEdit(paceModules, 'Termine der Module festgelegt', releasesSubject),
  logEdit(clearReleases, 'Termine der Module entfernt', releasesSubject),
];
