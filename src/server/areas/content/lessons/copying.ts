import type { Db } from '../../../platform/db/schema';
import { questionRowsOf } from './questions';

/**
 * Gives the copies of lessons, named by the ids of their originals, questions of their own. Their scales form curves
 * among themselves, which the first copied scale of each begins.
 */
export async function copyQuestions(trx: Db, lessonCopies: Map<number, number>): Promise<void> {
  const curveStarts = new Map<number, number>();
  for (const [original, video_id] of lessonCopies) {
    for (const { id, ...row } of await questionRowsOf(trx, original)) {
      const curve = row.repeats ?? id;
      const copy = await trx
        .insertInto('questions')
        .values({ ...row, video_id, repeats: curveStarts.get(curve) ?? null })
        .returning('id')
        .executeTakeFirstOrThrow();
      if (!curveStarts.has(curve)) curveStarts.set(curve, copy.id);
    }
  }
}
