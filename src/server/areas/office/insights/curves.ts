import { sql } from 'kysely';
import { insightRules } from '../../../../common/insights';
import type { ViewingCurve } from '../../../../contracts/office/insights';
import { DAY, MINUTE } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import type { Catalog } from '../../content/catalog/catalog';
import { curveOf } from './curve';

type MeasuredLesson = Omit<ViewingCurve, 'viewers' | 'reached'>;

/** Only of an upload is the length known, and only our own player reports positions. */
export const lessonsWithCurve = ({ modules }: Catalog, programmeId: number): MeasuredLesson[] =>
  modules
    .filter((module) => module.programmeId === programmeId)
    .flatMap(({ videos }, index) =>
      videos.flatMap(({ id, name, source }) => {
        const seconds = source?.kind === 'upload' && source.media.duration_seconds;
        return seconds ? { id, name, moduleNumber: index + 1, seconds } : [];
      }),
    );

/** The player reports its last position as it closes, which is just after a completion. */
const LAST_REPORT_WITHIN = MINUTE;

/**
 * Sums the positions from which customers would go on, so each counts once and nothing is stored for it. It takes no
 * group or period, since the difference of two such curves could be one person's.
 */
export async function readCurve(db: Db, lesson: MeasuredLesson, now: number): Promise<ViewingCurve> {
  const replacedAt = db.selectFrom('videos').select('source_replaced_at').where('id', '=', lesson.id);
  const administrators = db.selectFrom('users').select('id').where('type', '=', 'administrator');
  const stops = await db
    .selectFrom('video_viewings as viewing')
    .leftJoin('completions as done', (join) =>
      join.onRef('done.user_id', '=', 'viewing.user_id').onRef('done.video_id', '=', 'viewing.video_id'),
    )
    .select((eb) => ['position_seconds as second', eb.fn.countAll<number>().as('viewers')])
    .where('viewing.video_id', '=', lesson.id)
    .where('position_seconds', '>', 0)
    .where('viewing.user_id', 'not in', administrators)
    .where('watched_at', '>', replacedAt)
    .where('watched_at', '<=', now - insightRules.viewingDays * DAY)
    // Watching it again has overwritten where she got to the first time.
    .where(sql<boolean>`(completed_at is null or watched_at <= completed_at + ${sql.lit(LAST_REPORT_WITHIN)})`)
    .groupBy('position_seconds')
    .execute();
  return { ...lesson, ...curveOf(stops, lesson.seconds) };
}
