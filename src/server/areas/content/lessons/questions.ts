import { groupBy } from '../../../../common/group-by';
import type { Question, Scale } from '../../../../contracts/content/questions';
import type { Db, Row } from '../../../platform/db/schema';

const questionOf = ({ id, kind, text, options, scale, repeats, weekly }: Row<'questions'>): Question => ({
  id,
  kind,
  text,
  ...(options !== null && { options: JSON.parse(options) as string[] }),
  ...(scale !== null && { scale: JSON.parse(scale) as Scale }),
  ...(repeats !== null && { repeats }),
  ...(weekly === 1 && { weekly: true }),
});

/** Returns a function that gives the questions of a lesson, in order. */
export async function loadQuestions(db: Db): Promise<(videoId: number) => Question[]> {
  const rows = await db.selectFrom('questions').selectAll().orderBy('position').orderBy('id').execute();
  const byLesson = groupBy(rows, (row) => row.video_id);
  return (videoId) => byLesson.get(videoId)?.map(questionOf) ?? [];
}

export const questionRowsOf = (db: Db, videoId: number): Promise<Row<'questions'>[]> =>
  db.selectFrom('questions').selectAll().where('video_id', '=', videoId).orderBy('position').orderBy('id').execute();
