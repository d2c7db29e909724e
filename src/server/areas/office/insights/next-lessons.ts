import { sql } from 'kysely';
import { batchesOf } from '../../../platform/db/batches';
import { cachedByRevision } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { idsIn, videoIdList } from '../../learning/progress/facts';
import type { Outline } from '../../learning/progress/progress';
import type { CustomerSummary } from '../../learning/progress/summaries';

const CUSTOMERS_PER_QUERY = 250;

interface Standing {
  id: number;
  summary: CustomerSummary;
  outline: Outline;
}

export interface NextLesson {
  /** It holds for as long as the cache of summaries gives this very object. */
  summary: CustomerSummary;
  lessonId: number | undefined;
  lastCompletionAt: number | undefined;
}

/** By programme id, and then by user id. */
const readEntries = cachedByRevision('progress', () => Promise.resolve(new Map<number, Map<number, NextLesson>>()));

/**
 * Returns a function that gives, for each of these customers, the first lesson that she has not done in the module at
 * which she stands, and when she last completed one in the programme. It reads only those whose summary is new.
 */
export async function openNextLessons(db: Db, programmeId: number) {
  const byProgramme = await readEntries(db);
  const entries = byProgramme.get(programmeId) ?? new Map<number, NextLesson>();
  byProgramme.set(programmeId, entries);
  const lessons = db
    .selectFrom('videos')
    .innerJoin('modules', 'modules.id', 'module_id')
    .select('videos.id')
    .where('programme_id', '=', programmeId);

  return async (standings: Standing[]): Promise<ReadonlyMap<number, NextLesson>> => {
    const changed = standings.filter(
      ({ id, summary }) => summary.current !== undefined && entries.get(id)?.summary !== summary,
    );
    for (const batch of batchesOf(changed, CUSTOMERS_PER_QUERY)) {
      const userIds = batch.map(({ id }) => id);
      const rows = await db
        .selectFrom('completions')
        .select((eb) => ['user_id', videoIdList, eb.fn.max('completed_at').as('last')])
        .where('user_id', 'in', userIds)
        // The sum keeps SQLite from looking up every lesson for every customer.
        .where(sql<number>`video_id + 0`, 'in', lessons)
        .groupBy('user_id')
        .execute();
      const byUser = new Map(rows.map((row) => [row.user_id, row]));
      for (const { id, summary, outline } of batch) {
        const done = idsIn(byUser.get(id)?.ids);
        const lessonId = outline[summary.current ?? -1]?.videoIds.find((videoId) => !done.includes(videoId));
        entries.set(id, { summary, lessonId, lastCompletionAt: byUser.get(id)?.last });
      }
    }
    return entries;
  };
}
