import { dayOf } from '../../../../common/days';
import type { Home } from '../../../../contracts/office/dashboard';
import { prepared } from '../../../platform/db/prepared';
import type { Db, Row } from '../../../platform/db/schema';
import { memoizePerObject } from '../../../platform/memoize';
import { isAdministrator } from '../../../platform/roles';
import { isPlayable, packageById, type Catalog, type CatalogPackage } from '../../content/catalog/catalog';
import { inProgramme } from '../../membership/access';
import { accessesOf } from '../../membership/audience';
import { memberIn, type Member } from '../../membership/members';
import { readProgressFacts } from '../progress/facts';
import { playableIds } from '../progress/outline';
import { readEndingSettings } from './settings';

export type FinishRow = Row<'finishes'>;

/** What her certificate says. */
export interface Attendance {
  started_on: string;
  finished_on: string;
  module_count: number;
  lesson_count: number;
}

export const NO_FEEDBACK = '[]';

/** The lessons of a package. Undefined while a module or a lesson is still empty, since it then has no end yet. */
export const lessonsToFinish = memoizePerObject(({ modules }: CatalogPackage): number[] | undefined =>
  modules.length > 0 && modules.every(({ videos }) => videos.length > 0 && videos.every(isPlayable))
    ? playableIds(modules)
    : undefined,
);

const selectFinishes = prepared((db, userId: number) =>
  db.selectFrom('finishes').selectAll().where('user_id', '=', userId),
);

export const readFinish = async (db: Db, userId: number, programmeId: number): Promise<FinishRow | undefined> =>
  (await selectFinishes(db, userId)).find(({ programme_id }) => programme_id === programmeId);

/** `member` is seen in the package's programme. */
export function attendanceOf(
  { enrolments, programmeId }: Member,
  pack: CatalogPackage,
  finishedOn: string,
): Attendance {
  const starts = inProgramme(enrolments, programmeId).map(({ starts_on }) => starts_on);
  return {
    started_on: [...starts, finishedOn].reduce((earliest, day) => (day < earliest ? day : earliest)),
    finished_on: finishedOn,
    module_count: pack.modules.length,
    lesson_count: playableIds(pack.modules).length,
  };
}

/** An import dates her completions with its own day, so no day after her term is believed. */
export function unwitnessedAttendance(member: Member, pack: CatalogPackage, lastCompletion: number): Attendance {
  const day = dayOf(lastCompletion);
  return attendanceOf(member, pack, day < member.term.end ? day : member.term.end);
}

/** Who has completed all of these lessons, and when the last. */
export const completersOf = (db: Db, lessonIds: number[]) =>
  db
    .selectFrom('completions')
    .select((eb) => ['user_id', eb.fn.max('completed_at').as('lastCompletion')])
    .where('video_id', 'in', lessonIds)
    .groupBy('user_id')
    .having((eb) => eb.fn.countAll(), '=', lessonIds.length);

/** For somebody who is through without a stored finish, as after an import or when her last lesson was deleted. */
async function deriveAttendance(db: Db, member: Member, pack: CatalogPackage): Promise<Attendance | undefined> {
  const lessonIds = lessonsToFinish(pack);
  const through = lessonIds && (await completersOf(db, lessonIds).where('user_id', '=', member.id).executeTakeFirst());
  return through && unwitnessedAttendance(member, pack, through.lastCompletion);
}

function storedAttendance(row: FinishRow | undefined): Attendance | undefined {
  if (!row?.finished_on) return undefined;
  const { started_on, finished_on, module_count, lesson_count } = row;
  return { started_on: started_on ?? finished_on, finished_on, module_count, lesson_count };
}

/** Undefined unless she has finished a programme whose ending is on. Only a refund takes it away with her access. */
export async function readAttendance(
  db: Db,
  catalog: Pick<Catalog, 'packages'>,
  anywhere: Member,
  programmeId: number,
) {
  const member = memberIn(anywhere, programmeId);
  if (isAdministrator(member) || member.programmeId !== programmeId || member.barrier === 'refunded') return undefined;
  if (!(await readEndingSettings(db, catalog, programmeId)).on) return undefined;
  const stored = storedAttendance(await readFinish(db, member.id, programmeId));
  const pack = packageById(catalog, member.packageId);
  if (stored && stored.module_count >= pack.modules.length) return stored;
  return (await deriveAttendance(db, member, pack)) ?? stored;
}

/** The programmes whose ending page has something for her. Most customers have none, and cost two queries at most. */
export async function readOwnEndings(db: Db, catalog: Catalog, member: Member): Promise<Home['endings']> {
  if (isAdministrator(member)) return undefined;
  const rows = await selectFinishes(db, member.id);
  const candidates = new Set(rows.map(({ programme_id }) => programme_id));
  let done: ReadonlySet<number> | undefined;
  for (const { programmeId, packageId } of accessesOf(member)) {
    const lessonIds = lessonsToFinish(packageById(catalog, packageId));
    if (lessonIds) done ??= (await readProgressFacts(db, member.id)).done;
    if (lessonIds?.every((id) => done?.has(id))) candidates.add(programmeId);
  }

  const endings = [];
  for (const programmeId of candidates) {
    const finished = (await readAttendance(db, catalog, member, programmeId)) !== undefined;
    const hasFeedback = rows.some((row) => row.programme_id === programmeId && row.feedback !== NO_FEEDBACK);
    if (finished || hasFeedback) endings.push({ programmeId, finished });
  }
  return endings.length > 0 ? endings : undefined;
}
