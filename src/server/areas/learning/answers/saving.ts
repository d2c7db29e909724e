import { weekOf } from '../../../../common/weeks';
import type { Input } from '../../../../contracts/contract';
import type { AnswerValue, AskedQuestion, saveAnswer } from '../../../../contracts/learning/answers';
import type { Db } from '../../../platform/db/schema';
import { invalid, refuse } from '../../../platform/errors';
import type { Course } from '../course/course';
import { askedOf } from './places';
import type { AnswerRow } from './reading';
import { lockAnswersTo, lockAnswerTo, replaceContent, updateRow } from './rows';
import { setShared } from './sharing';
import { checkedValue, contains } from './values';

type Save = Input<typeof saveAnswer>;

const REMEMBERED_WRITERS = 20;

const stepsOf = (row: AnswerRow) => JSON.parse(row.writer_steps ?? '[]') as [writer: string, step: number][];

/** A repetition, or a request that a later one has overtaken. */
const hasArrivedBefore = (row: AnswerRow, { writer }: Save): boolean =>
  stepsOf(row).some(([id, step]) => id === writer?.id && step >= writer.step);

/** Saves that build on each other before the first is confirmed have the same writer and the same basis. */
const runOf = ({ writer, basis }: Save) => (writer ? `${writer.id}/${basis ?? ''}` : null);

function hasSeen(row: AnswerRow, save: Save): boolean {
  const continuesOwnRun = row.writer !== null && row.writer === runOf(save);
  return save.basis === undefined || save.basis === row.revision || continuesOwnRun;
}

async function writeValue(trx: Db, row: AnswerRow, value: AnswerValue, save: Save, now: number): Promise<AnswerRow> {
  const question = JSON.parse(row.question) as AskedQuestion;
  const displaced = JSON.parse(row.displaced) as AnswerValue[];
  if (!hasSeen(row, save)) {
    if (row.photo_name) throw refuse('answer-changed');
    const stored = JSON.parse(row.value) as AnswerValue;
    if (!contains(value, stored, question) && !displaced.some((kept) => contains(kept, stored, question)))
      displaced.push(stored);
  }
  const steps = stepsOf(row).filter(([id]) => id !== save.writer?.id);
  if (save.writer) steps.push([save.writer.id, save.writer.step]);
  const noted = await updateRow(trx, row, {
    displaced: JSON.stringify(displaced),
    writer: runOf(save),
    writer_steps: JSON.stringify(steps.slice(-REMEMBERED_WRITERS)),
  });
  return replaceContent(trx, noted, { value: JSON.stringify(value), photo_name: null }, now);
}

/** A share shows only what she has seen. */
export function requireSeen(row: AnswerRow, basis: number | undefined): void {
  if (basis !== undefined && basis !== row.revision) throw refuse('answer-changed');
}

/** Without a value, a share is about her latest answer to the question, and taking back is about all of them. */
async function changeSharing(trx: Db, course: Course, questionId: number, save: Save, now: number) {
  const rows = await lockAnswersTo(trx, course.user.id, questionId, save.week ?? '');
  const latest = rows.pop();
  if (!latest) {
    askedOf(course, questionId);
    throw invalid({ value: 'required' });
  }
  if (save.shared === undefined) return latest;
  if (save.shared) requireSeen(latest, save.basis);
  else for (const row of rows) await setShared(trx, course, row, false, now);
  return setShared(trx, course, latest, save.shared, now);
}

/** Stores her answer under the question as she was asked it. A value that she replaces unseen is kept beside it. */
export function storeAnswer(db: Db, course: Course, questionId: number, save: Save, now: number): Promise<AnswerRow> {
  return db.transaction().execute(async (trx) => {
    if (save.value === undefined) return changeSharing(trx, course, questionId, save, now);
    const asked = askedOf(course, questionId, save.asked);
    const value = checkedValue(asked.question, save.value);
    const { week = '' } = save;
    const isWeekly = asked.question.weekly ?? save.asked?.question.weekly;
    if (week && (!isWeekly || week !== weekOf(week) || week > weekOf(now))) throw invalid({ week: 'invalid' });

    let row = await lockAnswerTo(trx, course.user.id, asked, week, now);
    if (hasArrivedBefore(row, save)) return row;
    // First, so that nobody hears of an edit that she made in private.
    if (save.shared === false) row = await setShared(trx, course, row, false, now);
    row = await writeValue(trx, row, value, save, now);
    return save.shared ? setShared(trx, course, row, true, now) : row;
  });
}
