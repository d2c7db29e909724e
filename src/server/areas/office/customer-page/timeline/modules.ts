import { dayOf, daysBetween, laterDay } from '../../../../../common/days';
import type { TimelineEntry } from '../../../../../contracts/office/timeline';
import { isoTime, MINUTE } from '../../../../platform/clock';
import type { Db } from '../../../../platform/db/schema';
import { packageById, readCatalog, type CatalogModule } from '../../../content/catalog/catalog';
import { playableIds } from '../../../learning/progress/outline';
import { inProgramme } from '../../../membership/access';
import { accessesOf } from '../../../membership/audience';
import type { Member } from '../../../membership/members';

/** One module, or several in a row that an import or the coach has ticked off at once. */
interface Stretch {
  first: number;
  last: number;
  name: string;
  at: number;
}

/** The earliest first. A module is finished with the last of the lessons that it has today. */
function finishedStretches(modules: CatalogModule[], doneAt: Map<number, number>): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [index, module] of modules.entries()) {
    const times = playableIds([module]).map((id) => doneAt.get(id) ?? Infinity);
    const at = Math.max(...times);
    if (!Number.isFinite(at)) continue;
    const before = stretches.at(-1);
    if (before?.last === index && Math.abs(at - before.at) < MINUTE)
      Object.assign(before, { last: index + 1, at: Math.max(at, before.at) });
    else stretches.push({ first: index + 1, last: index + 1, name: module.name, at });
  }
  return stretches.sort((a, b) => a.at - b.at);
}

const afterDays = (days: number) => ['am selben Tag', 'nach einem Tag'][days] ?? `nach ${days} Tagen`;

/** A module's days count from the one that she finished before it, or from the start of her term if that is later. */
export async function moduleEntries(db: Db, member: Member): Promise<TimelineEntry[]> {
  const catalog = await readCatalog(db);
  const completions = await db.selectFrom('completions').selectAll().where('user_id', '=', member.id).execute();
  const doneAt = new Map(completions.map(({ video_id, completed_at }) => [video_id, completed_at]));

  return accessesOf(member).flatMap(({ programmeId, packageId }) => {
    const starts = inProgramme(member.enrolments, programmeId).map(({ starts_on }) => starts_on);
    const stretches = finishedStretches(packageById(catalog, packageId).modules, doneAt);
    return stretches.map(({ first, last, name, at }, index): TimelineEntry => {
      const entry = { key: `module-${programmeId}-${first}`, kind: 'module', at: isoTime(at), programmeId } as const;
      if (last > first)
        return { ...entry, title: `Module ${first} ${last - first > 1 ? 'bis' : 'und'} ${last} abgeschlossen` };
      const day = dayOf(at);
      const before = stretches[index - 1];
      const since = starts.filter((start) => start <= day).reduce(laterDay, before ? dayOf(before.at) : '');
      const detail = [name, since && afterDays(daysBetween(since, day))].filter(Boolean).join(', ');
      return { ...entry, title: `Modul ${first} abgeschlossen`, detail };
    });
  });
}
