import type { CoachThread, ThreadRow, WaitingReason } from '../../../../contracts/coaching/threads';
import { isoTime } from '../../../platform/clock';
import type { Db } from '../../../platform/db/schema';
import { found } from '../../../platform/errors';
import { userById } from '../../accounts/accounts';
import { personColumns, referTo } from '../../learning/course/person';
import { readMember } from '../../membership/members';
import { excerptOf, readThreads } from './reading';
import { coachThreads, readWithSubjects, type ThreadQuery } from './subjects';

export const waitingThreads = (db: Db) => coachThreads(db).where('threads.waiting_for', 'is not', null);

export const longestWaitingFirst = (threads: ThreadQuery) => threads.orderBy('threads.active_at').orderBy('threads.id');

export async function countWaitingThreads(db: Db): Promise<number> {
  const counting = waitingThreads(db).select((eb) => eb.fn.countAll<number>().as('count'));
  return (await counting.executeTakeFirstOrThrow()).count;
}

const standingOf = (thread: { waiting_for: WaitingReason | null; active_at: number }, isAnswered: boolean) => ({
  state: thread.waiting_for ?? (isAnswered ? ('answered' as const) : ('read' as const)),
  waiting: thread.waiting_for !== null,
  activeAt: isoTime(thread.active_at),
});

/** `chosen` narrows `coachThreads`. */
export async function readThreadRows(db: Db, chosen: ThreadQuery): Promise<ThreadRow[]> {
  const threads = await readWithSubjects(chosen);
  if (threads.length === 0) return [];
  const lastIds = db
    .selectFrom('thread_messages')
    .select((eb) => eb.fn.max('id').as('id'))
    .where('thread_id', 'in', chosen.select('threads.id'))
    .groupBy('thread_id');
  const lastMessages = await db.selectFrom('thread_messages').selectAll().where('id', 'in', lastIds).execute();
  const userIds = [...new Set(threads.map(({ user_id }) => user_id))];
  const users = await db.selectFrom('users').select(personColumns).where('id', 'in', userIds).execute();
  const lastOf = new Map(lastMessages.map((message) => [message.thread_id, message]));
  const people = new Map(users.map((user) => [user.id, referTo(user)]));

  return threads.flatMap((thread) => {
    const from = people.get(thread.user_id);
    const last = lastOf.get(thread.id);
    if (!from) return [];
    return {
      id: thread.id,
      from,
      ...standingOf(thread, last?.from_coach === 1),
      title: excerptOf(thread.subject.title),
      place: thread.subject.place,
      excerpt: excerptOf(thread.waiting_for === 'message' && last ? last.text : thread.text),
    };
  });
}

export async function readCoachThread(db: Db, id: number, now: number): Promise<CoachThread> {
  const chosen = coachThreads(db).where('threads.id', '=', id);
  // The revision is read before the messages, so that it never covers one that she is not shown.
  const thread = found((await readWithSubjects(chosen))[0]);
  const owner = await readMember(db, await userById(db, thread.user_id), now);
  const { messages, changedAt, closed } = found((await readThreads(db, chosen, owner))[0]);
  const { subject, revision } = thread;
  const standing = standingOf(thread, messages.at(-1)?.fromCoach === true);
  return { id, from: referTo(owner), subject, revision, messages, changedAt, closed, ...standing };
}
