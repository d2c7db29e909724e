import { sql } from 'kysely';
import { prepared } from '../../../platform/db/prepared';
import type { Db, Row } from '../../../platform/db/schema';

export type Mark = Omit<Row<'news_marks'>, 'user_id'>;

/** The ids of one kind that are no news to her. */
export const marked = (db: Db, userId: number, kind: Mark['kind']) =>
  db
    .selectFrom('news_marks')
    .select('target')
    .where('news_marks.user_id', '=', userId)
    .where('news_marks.kind', '=', kind);

/** One row for each kind, since reading a row for each of her modules would slow every home page. */
const selectCourseMarks = prepared((db, userId: number) =>
  db
    .selectFrom('news_marks')
    .select(['kind', sql<string>`string_agg(cast(target as text), ',')`.as('ids')])
    .where('user_id', '=', userId)
    .where('kind', 'in', ['module', 'programme'])
    .groupBy('kind'),
);

export async function readCourseMarks(db: Db, userId: number) {
  const rows = await selectCourseMarks(db, userId);
  const idsOf = (kind: Mark['kind']) =>
    new Set(
      rows
        .find((row) => row.kind === kind)
        ?.ids.split(',')
        .map(Number),
    );
  return { modules: idsOf('module'), programmes: idsOf('programme') };
}

/** One statement, so that a programme never has its mark without those of what it holds. */
export async function addMarks(db: Db, user_id: number, marks: Mark[]): Promise<void> {
  if (marks.length === 0) return;
  await db
    .insertInto('news_marks')
    .values(marks.map((mark) => ({ user_id, ...mark })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeModuleMarks(db: Db, user_id: number, moduleIds: number[]): Promise<void> {
  if (moduleIds.length === 0) return;
  await db
    .deleteFrom('news_marks')
    .where((eb) => eb.and({ user_id, kind: 'module' }))
    .where('target', 'in', moduleIds)
    .execute();
}
