import { limits } from '../../../../common/limits';
import { groupBy } from '../../../../common/group-by';
import { batchesOf } from '../../../platform/db/batches';
import type { Db } from '../../../platform/db/schema';
import { pace } from '../../../platform/pace';
import { timeAt } from '../../../platform/wall-clock';
import type { Access } from '../../membership/access';

// The one-to-one calls that were held, and the coach's notes, as a table has them.

const BETWEEN_PARAGRAPHS = '\n\n';

export const paragraphsOf = (text: string): string[] =>
  text
    .split(/\r\n?|\n/)
    .map((row) => row.trim())
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);

export interface Care {
  /** By enrolment id. */
  callsHeld: Map<number | null, number>;
  /** By user id, oldest first. */
  notes: Map<number, string>;
}

export async function readCare(db: Db, userIds: number[]): Promise<Care> {
  const care: Care = { callsHeld: new Map(), notes: new Map() };
  for (const batch of batchesOf(userIds)) {
    const held = db.selectFrom('one_to_one_calls').select('enrolment_id').where('held', '=', 1);
    for (const { enrolment_id } of await held.where('user_id', 'in', batch).execute())
      care.callsHeld.set(enrolment_id, (care.callsHeld.get(enrolment_id) ?? 0) + 1);
    const notes = db.selectFrom('coach_notes').select(['user_id', 'text']).orderBy('id');
    for (const [id, own] of groupBy(await notes.where('user_id', 'in', batch).execute(), (note) => note.user_id))
      care.notes.set(id, own.map(({ text }) => text).join(BETWEEN_PARAGRAPHS));
    await pace();
  }
  return care;
}

/** As one note, unless that would be too long. */
export function noteRows(user_id: number, paragraphs: string[], created_at: number) {
  const whole = paragraphs.join(BETWEEN_PARAGRAPHS);
  const texts = whole.length > limits.messageLength ? paragraphs : [whole].filter(Boolean);
  return texts.map((text) => ({ user_id, text, created_at }));
}

/** A table says how many were held, not when. Their times only put them before this term's other calls. */
export async function addHeldCalls(trx: Db, userId: number, { enrolmentId, term }: Access, count: number) {
  const calls = await trx.selectFrom('one_to_one_calls').select('starts_at').where('user_id', '=', userId).execute();
  const first = Math.min(timeAt({ date: term.start, time: '00:00' }), ...calls.map(({ starts_at }) => starts_at));
  const rows = Array.from({ length: count }, (_, index) => ({
    user_id: userId,
    enrolment_id: enrolmentId,
    starts_at: first - 1 - index,
    held: 1 as const,
    undated: 1 as const,
  }));
  await trx.insertInto('one_to_one_calls').values(rows).execute();
}
