import { dayOf } from '../../../../common/days';
import { weekOf } from '../../../../common/weeks';
import type { AnswerSheet, Asked, Place } from '../../../../contracts/learning/answers';
import type { Db } from '../../../platform/db/schema';
import type { Reader } from '../../../platform/http/route';
import { memoizePerObject } from '../../../platform/memoize';
import { isAdministrator } from '../../../platform/roles';
import type { Catalog, CatalogVideo } from '../../content/catalog/catalog';
import { memberIn, type Member } from '../../membership/members';
import { readCourse, type Course } from '../course/course';
import { curvesOf } from './curves';
import { askedOf, isOpen, placeOf } from './places';
import { answersFor, EMPTY, presentAnswer, presentOwnAnswer, shownTo, type AnswerRow } from './reading';
import { obstacleToSharing, readNoticeFor } from './sharing';

const seriesOf = ({ question }: Asked) => question.repeats ?? question.id;

async function sheetOf(
  db: Db,
  reader: Reader,
  course: Course,
  asked: Asked[],
  rows: AnswerRow[],
): Promise<AnswerSheet> {
  const scales = answersFor(db, reader).selectAll().where('question', 'like', '%"kind":"scale"%');
  const hasScale = asked.some(({ question }) => question.kind === 'scale');
  const answered = hasScale ? await scales.orderBy('created_at').orderBy('id').execute() : [];
  const series = new Set(asked.flatMap((each) => [each.question.id, seriesOf(each)]));
  const answers = rows.map((row) => shownTo(reader, presentOwnAnswer(row)));
  const places = [...asked.map(({ place }) => place), ...answers];
  // The coach's preview shows what a customer gets.
  const canShare = (place: Place) => [undefined, 'not-a-customer'].includes(obstacleToSharing(course, place));
  const shareable = places.filter(canShare).map(({ programmeId }) => programmeId);
  return {
    asked,
    answers,
    curves: curvesOf(answered.map(presentAnswer), course.catalog).filter(({ questionIds }) =>
      questionIds.some((each) => series.has(each)),
    ),
    sharingIn: [...new Set(shareable)],
    notice: await readNoticeFor(db, reader),
  };
}

/** A lesson's questions, and what she has answered there, also to questions that have since changed or gone. */
export async function readSheetOf(db: Db, reader: Reader, course: Course, lesson: CatalogVideo): Promise<AnswerSheet> {
  const place = placeOf(course.catalog, lesson);
  const hers = answersFor(db, reader).selectAll().where('video_id', '=', lesson.id).where('week', '=', '');
  const asked = lesson.questions.map((question) => ({ question, place }));
  return sheetOf(db, reader, course, asked, await hers.orderBy('id').execute());
}

const weeklyIdsOf = memoizePerObject(({ questions }: Catalog) =>
  [...questions.values()].filter(({ weekly }) => weekly).map(({ id }) => id),
);

/** A weekly scale is asked from the week after she has answered it in its lesson, until her term ends. */
export async function readDueCheckIns(
  db: Db,
  reader: Reader,
  catalog: Catalog,
  user: Member,
  now: number,
): Promise<Asked[]> {
  const weekly = weeklyIdsOf(catalog);
  if (weekly.length === 0 || isAdministrator(user)) return [];
  const inLessons = await answersFor(db, reader)
    .select(['question_id', 'created_at'])
    .where('question_id', 'in', weekly)
    .where('week', '=', '')
    .where('value', '!=', EMPTY)
    .orderBy('id')
    .execute();
  const begun = inLessons.filter(({ created_at }) => weekOf(created_at) < weekOf(now));
  if (begun.length === 0) return [];
  const course = await readCourse(db, user);
  const due = begun
    .filter(({ question_id }) => isOpen(course, course.catalog.questions.get(question_id)?.videoId ?? 0))
    .map(({ question_id }) => askedOf(course, question_id))
    .filter(({ place }) => memberIn(user, place.programmeId).term.end >= dayOf(now));
  // Two weekly scales of one curve are asked once, in the words of the later one.
  return [...new Map(due.map((asked) => [seriesOf(asked), asked])).values()];
}

export async function readCheckInSheet(db: Db, reader: Reader, course: Course, now: number): Promise<AnswerSheet> {
  const week = weekOf(now);
  const asked = await readDueCheckIns(db, reader, course.catalog, course.user, now);
  const rows = await answersFor(db, reader).selectAll().where('week', '=', week).orderBy('id').execute();
  return { ...(await sheetOf(db, reader, course, asked, rows)), week };
}
