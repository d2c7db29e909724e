import { isAnswered } from '../../../../common/answers';
import { urlOf } from '../../../../contracts/contract';
import {
  answerPhoto,
  type Answer,
  type AnswerValue,
  type AskedQuestion,
  type OwnAnswer,
} from '../../../../contracts/learning/answers';
import { isoTime } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import type { Reader } from '../../../platform/http/route';
import { ANSWER_FOLDER } from '../../../platform/storage/folders';

export type AnswerRow = Row<'answers'>;

/** The stored value of an answer that she has emptied. */
export const EMPTY = '""';

/** Photos are stored as JPEG, which a PDF embeds as it is. */
export const photoKey = (name: string): string => `${ANSWER_FOLDER}/${name}`;

function contentOf({ id, value, photo_name: name }: AnswerRow): Pick<Answer, 'value' | 'photo'> {
  if (name === null) return { value: JSON.parse(value) as AnswerValue };
  const size = JSON.parse(value) as { width: number; height: number };
  return { value: '', photo: { url: urlOf(answerPhoto, { id, name }), ...size } };
}

export const presentAnswer = (row: AnswerRow): Answer => ({
  id: row.id,
  question: JSON.parse(row.question) as AskedQuestion,
  videoId: row.video_id,
  moduleId: row.module_id,
  programmeId: row.programme_id,
  lessonTitle: row.lesson_title,
  moduleTitle: row.module_title,
  week: row.week || undefined,
  ...contentOf(row),
  shared: row.shared_at !== null,
  sharedAt: row.shared_at === null ? undefined : isoTime(row.shared_at),
  createdAt: isoTime(row.created_at),
  updatedAt: isoTime(row.updated_at),
});

export const presentOwnAnswer = (row: AnswerRow): OwnAnswer => ({
  ...presentAnswer(row),
  revision: row.revision,
  displaced: JSON.parse(row.displaced) as AnswerValue[],
});

/** All of her rows, private ones included, so only for a call of her own. */
export const ownAnswers = (db: Db, userId: number) => db.selectFrom('answers').where('answers.user_id', '=', userId);

/** The only rows that anybody else may learn of. Every query on the coach's behalf starts here. */
export const sharedAnswers = (db: Db) =>
  db.selectFrom('answers').where('answers.shared_at', 'is not', null).where('answers.value', '!=', EMPTY);

/** For a call of hers that also answers in a view, where her private answers do not exist. */
export const answersFor = (db: Db, { user, viewerId }: Reader) =>
  viewerId ? sharedAnswers(db).where('answers.user_id', '=', user.id) : ownAnswers(db, user.id);

/** She shares an answer's present value, and not what her other devices wrote or how often she has changed it. */
export const shownTo = <Own extends OwnAnswer>({ viewerId }: Reader, answer: Own): Own =>
  viewerId ? { ...answer, revision: 0, displaced: [] } : answer;

const ROWS_AT_ONCE = 50;

/** Oldest first. Answers may be megabytes, so other requests are answered between the pieces. */
export async function readInPieces(
  chosen: ReturnType<typeof ownAnswers>,
): Promise<(OwnAnswer & { photoKey?: string })[]> {
  const answers = [];
  for (let after = 0, isDone = false; !isDone;) {
    const piece = chosen.selectAll().where('id', '>', after).orderBy('id').limit(ROWS_AT_ONCE);
    const rows = await piece.execute();
    for (const row of rows)
      answers.push({ ...presentOwnAnswer(row), photoKey: row.photo_name ? photoKey(row.photo_name) : undefined });
    after = rows.at(-1)?.id ?? after;
    isDone = rows.length < ROWS_AT_ONCE;
  }
  return answers.sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
}

/** Her answers, oldest first, without those that she has emptied. `photoKey` says where a photo is stored. */
export async function readOwnAnswers(db: Db, userId: number): Promise<(OwnAnswer & { photoKey?: string })[]> {
  return (await readInPieces(ownAnswers(db, userId))).filter(isAnswered);
}

/** What one customer has shared, the latest share first. */
export async function readSharedAnswers(db: Db, userId: number): Promise<Answer[]> {
  const hers = sharedAnswers(db).selectAll().where('user_id', '=', userId);
  return (await hers.orderBy('shared_at', 'desc').orderBy('id', 'desc').execute()).map(presentAnswer);
}
