import {
  deleteOwnMessage,
  getOwnThread,
  listOwnThreads,
  markThreadRead,
  writeInThread,
} from '../../../../contracts/coaching/threads';
import type { Db } from '../../../platform/db/schema';
import { found, refuse } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { editAccounts } from '../../accounts/accounts';
import { callingMember } from '../../membership/members';
import { refuseFlood } from '../message-flood';
import { presentMessage, readThreads } from './reading';
import { closureOf, ownThreads, readWithSubjects, readWithSubjectStates, threadsFor } from './subjects';
import { askForCoach, settle } from './waiting';

const ownThread = (db: Db, userId: number, id: number) => ownThreads(db, userId).where('threads.id', '=', id);

const ownMessages = (db: Db, userId: number) =>
  db
    .selectFrom('thread_messages')
    .where('from_coach', '=', 0)
    .where('thread_id', 'in', ownThreads(db, userId).select('id'));

/** After she has deleted a message, the thread waits only if something else of hers is still new to the coach. */
async function reconsider(trx: Db, userId: number, id: number, now: number): Promise<void> {
  const thread = found((await readWithSubjectStates(ownThread(trx, userId, id)))[0]);
  if (thread.waiting_for !== 'message') return;
  const messages = trx.selectFrom('thread_messages').selectAll().where('thread_id', '=', id);
  const last = await messages.orderBy('id', 'desc').limit(1).executeTakeFirst();
  if (last?.from_coach === 0) return;
  if (last && thread.subjectChangedAt <= last.created_at) {
    await settle(trx, id, undefined, now);
    return;
  }
  await trx
    .updateTable('threads')
    .set({ waiting_for: last ? 'changed' : 'shared' })
    .where('id', '=', id)
    .execute();
}

/** The customer's side. She reads her threads whatever has become of her access. */
export function threadRoutes(services: Services): Route[] {
  const { db, clock } = services;

  return [
    route(listOwnThreads, async ({ caller }) =>
      readThreads(db, threadsFor(db, caller).orderBy('threads.id'), await callingMember(services, caller)),
    ),

    route(getOwnThread, async ({ caller, params }) => {
      const chosen = threadsFor(db, caller).where('threads.id', '=', params.id);
      const { subject } = found((await readWithSubjects(chosen))[0]);
      return { ...found((await readThreads(db, chosen, await callingMember(services, caller)))[0]), subject };
    }),

    route(writeInThread, async ({ caller, params, input }) => {
      const member = await callingMember(services, caller);
      return editAccounts(db, async (trx) => {
        const now = clock();
        const thread = found((await readWithSubjectStates(ownThread(trx, member.id, params.id)))[0]);
        if (closureOf(thread, member)) throw refuse('thread-closed');
        await refuseFlood(ownMessages(trx, member.id).select('id'), now);
        const message = await trx
          .insertInto('thread_messages')
          .values({ thread_id: thread.id, from_coach: 0, text: input.text, created_at: now })
          .returningAll()
          .executeTakeFirstOrThrow();
        await askForCoach(trx, thread.id, 'message', now);
        return presentMessage(message);
      });
    }),

    route(markThreadRead, async ({ caller, params, input }) => {
      const { id } = found(await ownThread(db, caller.user.id, params.id).select('id').executeTakeFirst());
      // Only a message that exists counts, so that no reply is read before it is written.
      const last = await db
        .selectFrom('thread_messages')
        .select('id')
        .where('thread_id', '=', id)
        .where('id', '<=', input.upTo)
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      if (!last) return;
      const behind = db.updateTable('threads').where('id', '=', id).where('read_up_to', '<', last.id);
      await behind.set({ read_up_to: last.id }).execute();
    }),

    route(deleteOwnMessage, ({ caller: { user }, params }) =>
      editAccounts(db, async (trx) => {
        const message = ownMessages(trx, user.id).select('thread_id').where('id', '=', params.id);
        const { thread_id } = found(await message.executeTakeFirst());
        await trx.deleteFrom('thread_messages').where('id', '=', params.id).execute();
        await reconsider(trx, user.id, thread_id, clock());
      }),
    ),
  ];
}
