import { listOpenings, openEarly, type Opening } from '../../../../contracts/learning/openings';
import type { Db } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { customerById, editAccounts } from '../../accounts/accounts';
import { packageById, readCatalog, type CatalogModule } from '../../content/catalog/catalog';
import { titleOfModule } from '../../content/catalog/module-title';
import { accessesOf } from '../../membership/audience';
import { memberIn, readMember, type Member } from '../../membership/members';
import { logEdit, type AuditAction, type SubjectReader } from '../../site/audit/actions';
import { keepStartedVideos, noteDeletedProgress } from '../progress/completions';
import { readHistories } from '../progress/histories';
import { outlineOf } from '../progress/outline';
import { waitingModules } from './waiting';

async function readOpenings(db: Db, member: Member): Promise<Opening[]> {
  const catalog = await readCatalog(db);
  const history = (await readHistories(db, [member.id]))(member.id);
  return accessesOf(member).flatMap(({ programmeId, packageId }) => {
    const { modules } = packageById(catalog, packageId);
    const { done, reached } = history.achievedIn(programmeId);
    const facts = { done, lifted: reached.released };
    const days = waitingModules(outlineOf(modules), memberIn(member, programmeId), facts);
    return modules.flatMap(({ id, name }, index) => {
      const opensOn = days?.[id];
      const early = reached.early.has(id);
      return opensOn ? { id, programmeId, number: index + 1, name, opensOn, early } : [];
    });
  });
}

const earlyRows = (userId: number) => ({ user_id: userId, kind: 'early' as const });

async function takeBack(trx: Db, userId: number, { id, videos }: CatalogModule): Promise<void> {
  const removed = await trx
    .deleteFrom('reached')
    .where((eb) => eb.and({ ...earlyRows(userId), target: id }))
    .returning('target')
    .execute();
  if (removed.length === 0) return;
  for (const video of videos) await keepStartedVideos(trx, userId, { video_id: video.id });
  await noteDeletedProgress(trx, userId);
}

export function openingRoutes({ db, clock }: Services): Route[] {
  const memberById = async (trx: Db, id: number) => readMember(trx, await customerById(trx, id), clock());

  return [
    route(listOpenings, async ({ params }) => readOpenings(db, await memberById(db, params.id))),

    route(openEarly, ({ params, input }) =>
      editAccounts(db, async (trx) => {
        const member = await memberById(trx, params.id);
        const catalog = await readCatalog(trx);
        const module = accessesOf(member)
          .flatMap(({ packageId }) => packageById(catalog, packageId).modules)
          .find(({ id }) => id === input.module);
        if (!module) throw invalid({ module: 'invalid' });
        if (!input.early) return takeBack(trx, member.id, module);
        if (!(await readOpenings(trx, member)).some(({ id }) => id === module.id)) return;
        const row = { programme_id: module.programmeId, target: module.id, earned_by: null, opened_on: member.today };
        await trx
          .insertInto('reached')
          .values({ ...earlyRows(member.id), ...row })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }),
    ),
  ];
}

const earlySubject: SubjectReader = async (db, userId) => {
  const catalog = await readCatalog(db);
  const rows = await db
    .selectFrom('reached')
    .select('target')
    .where((eb) => eb.and(earlyRows(userId)))
    .execute();
  const fields = catalog.modules.map((module) => {
    const value = rows.some(({ target }) => target === module.id) ? 'vorzeitig offen' : 'nach Termin';
    return [module.id, { label: titleOfModule(catalog, module), value }] as const;
  });
  return { userId, fields: Object.fromEntries(fields) };
};

export const openingAuditAction: AuditAction = logEdit(openEarly, 'Termin eines Moduls geändert', earlySubject);
