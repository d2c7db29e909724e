import { commonValues } from '../../../../common/mail-texts';
import { fillIn } from '../../../../common/placeholders';
import {
  deleteReply,
  getThread,
  listCustomerThreads,
  listThreads,
  reopenThread,
  replyInThread,
  settleThread,
  type ThreadOutcome,
} from '../../../../contracts/coaching/threads';
import type { Db, Row } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { editAccounts, userById } from '../../accounts/accounts';
import { readCatalog } from '../../content/catalog/catalog';
import { curvesOf } from '../../learning/answers/curves';
import { readSharedAnswers } from '../../learning/answers/reading';
import { receiptFor } from '../../messaging/mail-server';
import { readSettings } from '../../site/settings/settings';
import { countWaitingThreads, longestWaitingFirst, readCoachThread, readThreadRows, waitingThreads } from './inbox';
import { mailCustomer } from './mails';
import { coachThreads, type ThreadQuery } from './subjects';
import { settle } from './waiting';

const MOST_WAITING = 200;
const MOST_SETTLED = 50;

const settledThreads = (db: Db) => coachThreads(db).where('threads.waiting_for', 'is', null);
const latestFirst = (threads: ThreadQuery) =>
  threads.orderBy('threads.active_at', 'desc').orderBy('threads.id', 'desc');

const threadById = async (db: Db, id: number) =>
  found(await coachThreads(db).selectAll().where('id', '=', id).executeTakeFirst());

const lastMessageOf = (db: Db, threadId: number) =>
  db
    .selectFrom('thread_messages')
    .select('from_coach')
    .where('thread_id', '=', threadId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();

async function settleSeen(
  trx: Db,
  thread: Row<'threads'>,
  seen: number | undefined,
  now: number,
): Promise<ThreadOutcome> {
  const isSettled = await settle(trx, thread.id, seen, now);
  const others = waitingThreads(trx).where('user_id', '=', thread.user_id).where('id', '!=', thread.id);
  const next = await longestWaitingFirst(others).select('id').limit(1).executeTakeFirst();
  return { waiting: !isSettled, nextId: next?.id };
}

async function reopen(trx: Db, id: number, now: number): Promise<void> {
  const waiting_for = (await lastMessageOf(trx, id))?.from_coach === 0 ? 'message' : 'shared';
  await trx
    .updateTable('threads')
    .set({ waiting_for, active_at: now })
    .where('id', '=', id)
    .where('waiting_for', 'is', null)
    .execute();
}

/** The coach's side. Changes take the accounts' lock, so that messages get their ids in the order of their commits. */
export const threadInboxRoutes = ({ db, clock, config }: Services): Route[] => [
  route(listThreads, async () => ({
    waiting: await readThreadRows(db, longestWaitingFirst(waitingThreads(db)).limit(MOST_WAITING)),
    total: await countWaitingThreads(db),
    settled: await readThreadRows(db, latestFirst(settledThreads(db)).limit(MOST_SETTLED)),
  })),

  route(listCustomerThreads, async ({ params }) => {
    const { id } = await userById(db, params.id);
    const rows = await readThreadRows(db, latestFirst(coachThreads(db).where('threads.user_id', '=', id)));
    const shared = (await readSharedAnswers(db, id)).toSorted(
      (a, b) => a.createdAt.localeCompare(b.createdAt) || a.id - b.id,
    );
    return {
      threads: rows.toSorted((a, b) => Number(b.waiting) - Number(a.waiting)),
      curves: curvesOf(shared, await readCatalog(db)).filter(({ points }) => points.length > 1),
    };
  }),

  route(getThread, ({ params }) => readCoachThread(db, params.id, clock())),

  route(replyInThread, ({ params, input }) =>
    editAccounts(db, async (trx) => {
      const now = clock();
      const thread = await threadById(trx, params.id);
      const mailed = await mailCustomer(trx, thread, config.baseUrl, now);
      const values = commonValues(await userById(trx, thread.user_id), (await readSettings(trx)).academyName);
      // Whoever has only changed her answer is not waiting for a reply.
      const waited_since = thread.waiting_for && thread.waiting_for !== 'changed' ? thread.active_at : null;
      await trx
        .insertInto('thread_messages')
        .values({
          thread_id: thread.id,
          from_coach: 1,
          text: fillIn(input.text, values),
          created_at: now,
          waited_since,
        })
        .execute();
      const outcome = await settleSeen(trx, thread, input.seen, now);
      return { ...outcome, mail: await receiptFor({ db: trx, config }, mailed) };
    }),
  ),

  route(settleThread, ({ params, input }) =>
    editAccounts(db, async (trx) => settleSeen(trx, await threadById(trx, params.id), input.seen, clock())),
  ),

  route(reopenThread, ({ params }) =>
    editAccounts(db, async (trx) => reopen(trx, (await threadById(trx, params.id)).id, clock())),
  ),

  route(deleteReply, ({ params }) =>
    editAccounts(db, async (trx) => {
      const deleted = await trx
        .deleteFrom('thread_messages')
        .where((eb) => eb.and({ id: params.id, from_coach: 1 }))
        .where('thread_id', 'in', coachThreads(trx).select('id'))
        .returning('thread_id')
        .executeTakeFirst();
      const { thread_id } = found(deleted);
      if ((await lastMessageOf(trx, thread_id))?.from_coach !== 1) await reopen(trx, thread_id, clock());
    }),
  ),
];
