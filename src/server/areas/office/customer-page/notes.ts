import { limits } from '../../../../common/limits';
import { mergeLines } from '../../../../common/merge-lines';
import type { Input } from '../../../../contracts/contract';
import type { CoachNote, saveCallNote } from '../../../../contracts/office/customer-page';
import { isoTime } from '../../../platform/clock';
import type { Db, Row } from '../../../platform/db/schema';
import { invalid, refuse } from '../../../platform/errors';
import { customerById, lockPerson } from '../../accounts/accounts';

export const presentCoachNote = ({ id, text, created_at, call_id }: Row<'coach_notes'>): CoachNote => ({
  id,
  text,
  createdAt: isoTime(created_at),
  callId: call_id ?? undefined,
});

/** The latest first. */
export const readCoachNotes = (db: Db, userId: number) =>
  db.selectFrom('coach_notes').selectAll().where('user_id', '=', userId).orderBy('id', 'desc').execute();

export const findCallNote = (db: Db, user_id: number, call_id: number) =>
  db
    .selectFrom('coach_notes')
    .selectAll()
    .where((eb) => eb.and({ user_id, call_id }))
    .executeTakeFirst();

/** Returns the text that is then stored. The call may be gone, since it can be cancelled while the coach writes. */
export async function storeCallNote(
  trx: Db,
  userId: number,
  { callId, text: typed, replaces }: Input<typeof saveCallNote>,
  now: number,
): Promise<string> {
  await lockPerson(trx, userId);
  await customerById(trx, userId);
  const call = await trx.selectFrom('one_to_one_calls').selectAll().where('id', '=', callId).executeTakeFirst();
  if (call && call.user_id !== userId) throw refuse('not-found');

  const stored = await findCallNote(trx, userId, callId);
  const text = mergeLines(replaces, typed, stored?.text ?? '').trim();
  if (text.length > limits.messageLength) throw invalid({ text: 'too-long' });
  const columns = { text, call_starts_at: call?.starts_at };
  if (stored && text) await trx.updateTable('coach_notes').set(columns).where('id', '=', stored.id).execute();
  else if (stored) await trx.deleteFrom('coach_notes').where('id', '=', stored.id).execute();
  else if (text)
    await trx
      .insertInto('coach_notes')
      .values({ ...columns, user_id: userId, call_id: callId, created_at: now })
      .execute();
  return text;
}
