import { sql } from 'kysely';
import type { WaitingReason } from '../../../../contracts/coaching/threads';
import type { Db } from '../../../platform/db/schema';
import { sharedAnswerChanged, type SharedAnswerChange } from '../../learning/answers/changes';
import { mailCoachSoon } from './mails';

/** The customer has done something that the coach should see. A thread that waits already keeps its place in line. */
export async function askForCoach(trx: Db, id: number, reason: WaitingReason, now: number): Promise<void> {
  await trx
    .updateTable('threads')
    .set((eb) => ({
      revision: eb('revision', '+', 1),
      waiting_for: reason === 'message' ? reason : sql`coalesce(waiting_for, ${reason})`,
      active_at: reason === 'shared' ? now : sql`case when waiting_for is null then ${now} else active_at end`,
    }))
    .where('id', '=', id)
    .execute();
  // She may only have mended a comma, which is worth a row in the inbox but no mail.
  if (reason !== 'changed') await mailCoachSoon(trx, id, now);
}

/** The coach has dealt with the thread, unless it has changed since the revision that she has `seen`. */
export async function settle(trx: Db, id: number, seen: number | undefined, now: number): Promise<boolean> {
  const settled = await trx
    .updateTable('threads')
    .set({ waiting_for: null, mailed_at: null, active_at: now })
    .where('id', '=', id)
    .$if(seen !== undefined, (update) => update.where(sql<boolean>`(waiting_for is null or revision <= ${seen})`))
    .returning('id')
    .executeTakeFirst();
  return settled !== undefined;
}

async function followAnswer(trx: Db, { answerId, userId, change, now }: SharedAnswerChange): Promise<void> {
  // `coachThreads` hides what is taken back, so there is nothing to write.
  if (change === 'taken-back') return;
  const find = () => trx.selectFrom('threads').select('id').where('answer_id', '=', answerId).executeTakeFirst();
  const known = await find();
  if (known) return askForCoach(trx, known.id, change === 'shared' ? 'shared' : 'changed', now);

  // An administrator who tries out an exercise is nobody to reply to.
  const owner = await trx.selectFrom('users').select('type').where('id', '=', userId).executeTakeFirst();
  if (owner?.type !== 'regular') return;
  await trx
    .insertInto('threads')
    .values({ user_id: userId, answer_id: answerId, active_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const begun = await find();
  if (begun) await askForCoach(trx, begun.id, 'shared', now);
}

/** An answer gets its thread when it is first shared. */
export const followSharedAnswers = (db: Db): void => sharedAnswerChanged.listen(db, 'threads', followAnswer);
