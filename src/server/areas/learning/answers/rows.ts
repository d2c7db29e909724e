import { randomInt } from 'node:crypto';
import type { Updateable } from 'kysely';
import { wordingOf } from '../../../../common/answers';
import type { Asked } from '../../../../contracts/learning/answers';
import type { Db, Tables } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { sha256 } from '../../../platform/secrets';
import { removeLater } from '../../../platform/storage/removal';
import { sharedAnswerChanged } from './changes';
import { EMPTY, photoKey, type AnswerRow } from './reading';

// Writing a row locks it on both databases, so two devices take turns until their transactions end.

/** Locks her answer to this wording of a question. If she has none, it is an empty one of revision 0. */
export const lockAnswerTo = (trx: Db, userId: number, { question, place }: Asked, week: string, now: number) =>
  trx
    .insertInto('answers')
    .values({
      user_id: userId,
      question_id: question.id,
      wording_hash: sha256(wordingOf(question)),
      week,
      question: JSON.stringify(question),
      video_id: place.videoId,
      module_id: place.moduleId,
      programme_id: place.programmeId,
      lesson_title: place.lessonTitle,
      module_title: place.moduleTitle,
      value: EMPTY,
      displaced: '[]',
      revision: 0,
      created_at: now,
      updated_at: now,
    })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'question_id', 'wording_hash', 'week']).doUpdateSet({ week }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();

const lockOwn = (trx: Db, user_id: number) =>
  trx.updateTable('answers').set({ user_id }).where('user_id', '=', user_id).returningAll();

/** Somebody else's answer is not found, like one that does not exist. */
export const lockAnswer = async (trx: Db, userId: number, id: number): Promise<AnswerRow> =>
  found(await lockOwn(trx, userId).where('id', '=', id).executeTakeFirst());

/** Her answers to all wordings of a question, oldest first. */
export async function lockAnswersTo(trx: Db, userId: number, questionId: number, week: string): Promise<AnswerRow[]> {
  const rows = await lockOwn(trx, userId).where('question_id', '=', questionId).where('week', '=', week).execute();
  return rows.sort((a, b) => a.id - b.id);
}

type Columns = Updateable<Tables['answers']>;

export const updateRow = (trx: Db, { id }: AnswerRow, columns: Columns): Promise<AnswerRow> =>
  trx.updateTable('answers').set(columns).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

/** Gives a locked row another value or photo. */
export async function replaceContent(
  trx: Db,
  row: AnswerRow,
  content: Pick<AnswerRow, 'value' | 'photo_name'>,
  now: number,
): Promise<AnswerRow> {
  if (content.value === row.value && content.photo_name === row.photo_name) return row;
  // Counting starts anywhere, so that a device which knew a deleted answer does not take its successor for it.
  const revision = (row.revision || randomInt(2 ** 30)) + 1;
  const changed = await updateRow(trx, row, { ...content, revision, updated_at: now });
  if (row.photo_name) await removeLater(trx, photoKey(row.photo_name), now);
  if (row.shared_at !== null)
    await sharedAnswerChanged.announce(trx, { answerId: row.id, userId: row.user_id, change: 'edited', now });
  return changed;
}
