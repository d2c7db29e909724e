import { sql } from 'kysely';
import { prepared } from '../../../platform/db/prepared';
import { revisionOf } from '../../../platform/db/revisions';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import type { ProgressFacts, Viewing } from './progress';
import type { Reached } from './standing';

/**
 * Selects a customer's completed video ids as one comma-separated text, which is much faster to read than a row for
 * each.
 */
export const videoIdList = sql<string | null>`string_agg(cast(video_id as text), ',')`.as('ids');
export const idsIn = (list: string | null | undefined) => JSON.parse(`[${list ?? ''}]`) as number[];

/**
 * Reads everything in one statement, so that the result is consistent. It has a row for each started but unfinished
 * video, and at least one row.
 */
const selectFacts = prepared((db, userId: number) => {
  const done = db.selectFrom('completions').where('user_id', '=', userId);
  const totals = done.select((eb) => [videoIdList, eb.fn.max('completed_at').as('time')]);
  // The search starts at the highest id, so it usually ends at its first row.
  const latest = done
    .select('video_id')
    .where('completed_at', '=', sql.ref<number>('totals.time'))
    .orderBy('video_id', 'desc')
    .limit(sql.lit(1));
  // With the order, SQLite merges the two lists as they are stored, and builds no temporary index.
  const unfinished = db
    .selectFrom('video_viewings')
    .select('video_id')
    .where('user_id', '=', userId)
    .except(done.select('video_id'))
    .orderBy('video_id');
  // One look at her rows for all kinds, since most customers have none.
  const kept = db
    .selectFrom('reached')
    .select(sql<string | null>`string_agg('["' || kind || '",' || target || ']', ',')`.as('marks'))
    .where('user_id', '=', userId)
    .where('kind', '<>', sql.lit('passed' as const));
  return db
    .selectFrom(totals.as('totals'))
    .leftJoin('video_viewings', (join) => join.on('user_id', '=', userId).on('video_id', 'in', unfinished))
    .select(['ids', 'video_id', 'position_seconds', 'watched_at'])
    .select([latest.as('latest'), kept.as('marks')])
    .select(revisionOf(db, 'catalog').as('catalogRevision'));
});

export interface StoredFacts extends ProgressFacts {
  /** The ids of the modules whose day does not hold her back. */
  lifted?: ReadonlySet<number>;
  /** Comes along to save `readCatalog` a query. */
  catalogRevision?: number | null;
  /** The ids of her completed videos, the latest first. Read only where `latest` does not tell enough. */
  latestFirst?: number[];
}

function keptBy(list: string): Pick<StoredFacts, 'kept' | 'lifted'> {
  const marks = JSON.parse(`[${list}]`) as [kind: keyof Reached, target: number][];
  const targets = (...kinds: (keyof Reached)[]) =>
    new Set(marks.filter(([kind]) => kinds.includes(kind)).map(([, target]) => target));
  return { kept: { video: targets('video'), module: targets('module') }, lifted: targets('released', 'early') };
}

/** `started` leaves out the videos that are done. */
export async function readProgressFacts(db: Db, userId: number): Promise<StoredFacts> {
  const rows = await selectFacts(db, userId);
  const started = new Map<number, Viewing>();
  for (const { video_id, position_seconds, watched_at } of rows)
    if (video_id) started.set(video_id, { seconds: position_seconds ?? 0, watchedAt: watched_at ?? 0 });
  const { ids, latest, marks, catalogRevision } = found(rows[0]);
  const facts = { done: new Set(idsIn(ids)), latest: latest ?? undefined, started, catalogRevision };
  return marks ? Object.assign(facts, keptBy(marks)) : facts;
}
