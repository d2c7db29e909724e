import { dayOf } from '../../../../common/days';
import type { Db } from '../../../platform/db/schema';
import type { Services } from '../../../platform/services';
import { lockPerson } from '../../accounts/accounts';
import { isPlayable, moduleById, packageById } from '../../content/catalog/catalog';
import { titleOfModule } from '../../content/catalog/module-title';
import { lessonsToFinish } from '../../learning/ending/attendance';
import type { Completion, CompletionWatcher } from '../../learning/progress/completion-watcher';
import { readProgressFacts } from '../../learning/progress/facts';
import { memberIn } from '../../membership/members';
import type { Rules } from '../../membership/model';
import { readSettings } from '../../site/settings/settings';
import { shareAccess, sharePerson } from '../present';
import { addMark, queueReports, readListeners, type Report } from './webhooks';

/** What this completion has finished for the first time. Undoing and repeating it finishes nothing again. */
async function findFinished(trx: Db, rules: Rules, { member, catalog, moduleId }: Completion): Promise<Report[]> {
  const { done } = await readProgressFacts(trx, member.id);
  const module = moduleById(catalog, moduleId);
  if (!module.videos.filter(isPlayable).every(({ id }) => done.has(id))) return [];

  const access = memberIn(member, module.programmeId);
  const pack = packageById(catalog, access.packageId);
  const data = { customer: sharePerson(member), ...shareAccess(rules, access) };
  const isFirstTime = (kind: 'module' | 'package', target: number) =>
    addMark(trx, { user_id: member.id, kind, target });
  const reports: Report[] = [];
  const number = pack.modules.findIndex(({ id }) => id === moduleId) + 1 || null;
  if (await isFirstTime('module', moduleId)) {
    const name = module.name || (number ? `Modul ${number}` : titleOfModule(catalog, module));
    reports.push({ event: 'module.finished', data: { ...data, module: { id: moduleId, name, number } } });
  }
  const isThrough = number !== null && lessonsToFinish(pack)?.every((id) => done.has(id));
  if (isThrough && (await isFirstTime('package', access.packageId)))
    reports.push({ event: 'programme.finished', data });
  return reports;
}

export const completionReporter =
  ({ db, clock }: Services): CompletionWatcher =>
  async (completion, record) => {
    const listeners = await readListeners(db, completion.revisions?.settings);
    if (!listeners.some(({ wanted }) => wanted.some((event) => event.endsWith('.finished')))) return record(db);

    const settings = await readSettings(db, completion.revisions?.settings);
    const rules = { today: dayOf(clock()), settings, catalog: completion.catalog };
    return db.transaction().execute(async (trx) => {
      const revision = await record(trx);
      // Two completions of hers must wait for each other, or neither would see that the module is finished. Her row is
      // locked after the catalog, as in an import, so that the two cannot deadlock.
      await lockPerson(trx, completion.member.id);
      const reports = await findFinished(trx, rules, completion);
      // A webhook may have been deleted since the cache was read.
      if (reports.length > 0) await queueReports(trx, await readListeners(trx), reports, clock());
      return revision;
    });
  };
