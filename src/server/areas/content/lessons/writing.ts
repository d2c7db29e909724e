import { DEFAULT_SCALE, type Scale, type WrittenQuestion } from '../../../../contracts/content/questions';
import { flag } from '../../../platform/db/columns';
import type { Db, Row } from '../../../platform/db/schema';
import { invalid } from '../../../platform/errors';
import { questionRowsOf } from './questions';

// All of these take the transaction of `editCatalog`.

export interface LessonContents {
  text?: string;
  questions?: WrittenQuestion[];
  draft?: boolean;
}

type Stored = Row<'questions'>;

/** An answer holds the words of its options, so two that read alike could not be told apart. */
function optionsOf({ kind, options = [] }: WrittenQuestion, index: number): string | null {
  if (kind !== 'choice' && kind !== 'checklist') return null;
  const field = `questions.${index}.options`;
  if (options.length < (kind === 'choice' ? 2 : 1)) throw invalid({ [field]: 'too-few-options' });
  if (new Set(options).size < options.length) throw invalid({ [field]: 'same-options' });
  return JSON.stringify(options);
}

/**
 * The stored question that each written one edits. One without an id takes a question that reads the same, so that a
 * program which sends its list again keeps the ids.
 */
function matchStored(written: WrittenQuestion[], stored: Stored[]): (Stored | undefined)[] {
  const free = new Set(stored);
  function take(isMeant: (row: Stored) => boolean): Stored | undefined {
    const row = [...free].find(isMeant);
    if (row) free.delete(row);
    return row;
  }
  const byId = written.map(({ id, kind }) => take((row) => row.id === id && row.kind === kind));
  return written.map(({ kind, text }, index) => byId[index] ?? take((row) => row.kind === kind && row.text === text));
}

/** All scales of one curve name its first, and have its steps and words. */
async function scaleColumns(trx: Db, { kind, scale, repeats }: WrittenQuestion, index: number, own?: Stored) {
  if (kind !== 'scale') return { scale: null, repeats: null };
  const { steps, low = '', high = '' }: Partial<Scale> = scale ?? DEFAULT_SCALE;
  const written = JSON.stringify({ steps, low, high });
  if (repeats === undefined) return { scale: written, repeats: null };
  const scales = trx.selectFrom('questions').selectAll().where('kind', '=', 'scale');
  // A curve goes on when its first scale has been deleted.
  const earlier =
    (await scales.where('id', '=', repeats).executeTakeFirst()) ??
    (await scales.where('repeats', '=', repeats).orderBy('id').executeTakeFirst());
  const first = earlier && (earlier.repeats ?? earlier.id);
  if (!earlier || first === own?.id) throw invalid({ [`questions.${index}.repeats`]: 'no-earlier-scale' });
  return { scale: earlier.scale, repeats: first };
}

async function writeQuestions(trx: Db, videoId: number, written: WrittenQuestion[]): Promise<void> {
  const stored = await questionRowsOf(trx, videoId);
  const matches = matchStored(written, stored);
  for (const [index, question] of written.entries()) {
    const own = matches[index];
    const { scale, repeats } = await scaleColumns(trx, question, index, own);
    const { kind, text, weekly = false } = question;
    const options = optionsOf(question, index);
    const row = { position: index + 1, kind, text, options, scale, repeats, weekly: flag(weekly && kind === 'scale') };
    if (!own) {
      await trx
        .insertInto('questions')
        .values({ ...row, video_id: videoId })
        .execute();
      continue;
    }
    await trx.updateTable('questions').set(row).where('id', '=', own.id).execute();
    await trx
      .updateTable('questions')
      .set({ scale, repeats: repeats ?? own.id })
      .where('repeats', '=', own.id)
      .execute();
  }
  const dropped = stored.filter((row) => !matches.includes(row)).map(({ id }) => id);
  if (dropped.length > 0) await trx.deleteFrom('questions').where('id', 'in', dropped).execute();
}

/** What is omitted stays as it is. */
export async function writeLesson(trx: Db, videoId: number, { text, questions, draft }: LessonContents): Promise<void> {
  const lesson = trx.updateTable('videos').where('id', '=', videoId);
  if (text !== undefined) await lesson.set({ text: text.trim() === '' ? '' : text }).execute();
  if (draft !== undefined) await lesson.set({ draft: flag(draft) }).execute();
  if (questions) await writeQuestions(trx, videoId, questions);
}
