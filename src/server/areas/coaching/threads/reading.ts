import { groupBy } from '../../../../common/group-by';
import type { ThreadMessage } from '../../../../contracts/coaching/messages';
import type { OwnThread } from '../../../../contracts/coaching/threads';
import { isoTime } from '../../../platform/clock';
import { prepared } from '../../../platform/db/prepared';
import type { Db, Row } from '../../../platform/db/schema';
import type { Reader } from '../../../platform/http/route';
import type { Member } from '../../membership/members';
import {
  closureOf,
  ownThreads,
  readWithSubjects,
  readWithSubjectStates,
  threadsFor,
  type ThreadQuery,
} from './subjects';

const EXCERPT_LENGTH = 160;

/** The start of a text on one line. It is cut between characters, so that no emoji breaks. */
export function excerptOf(text: string): string {
  const characters = Array.from(
    text
      .slice(0, 4 * EXCERPT_LENGTH)
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return characters.slice(0, EXCERPT_LENGTH).join('') + (characters.length > EXCERPT_LENGTH ? ' …' : '');
}

export const presentMessage = ({ id, from_coach, text, created_at }: Row<'thread_messages'>): ThreadMessage => ({
  id,
  fromCoach: from_coach === 1,
  text,
  createdAt: isoTime(created_at),
});

/** The messages of the chosen threads by thread, oldest first. */
export async function readMessages(db: Db, chosen: ThreadQuery): Promise<Map<number, Row<'thread_messages'>[]>> {
  const messages = db.selectFrom('thread_messages').selectAll().where('thread_id', 'in', chosen.select('threads.id'));
  return groupBy(await messages.orderBy('id').execute(), ({ thread_id }) => thread_id);
}

/** `chosen` holds threads of `owner` only. */
export async function readThreads(db: Db, chosen: ThreadQuery, owner: Member): Promise<OwnThread[]> {
  const threads = await readWithSubjectStates(chosen);
  if (threads.length === 0) return [];
  const messagesOf = await readMessages(db, chosen);
  return threads.map((thread) => {
    const messages = messagesOf.get(thread.id) ?? [];
    const isChanged = thread.subjectChangedAt > (messages[0]?.created_at ?? Infinity);
    return {
      id: thread.id,
      answerId: thread.answer_id ?? undefined,
      messages: messages.map(presentMessage),
      changedAt: isChanged ? isoTime(thread.subjectChangedAt) : undefined,
      closed: closureOf(thread, owner),
      readUpTo: thread.read_up_to,
      settled: thread.waiting_for === null,
    };
  });
}

/** The coach's messages that this customer has not seen. */
export const unreadReplies = (db: Db, userId: number) =>
  ownThreads(db, userId)
    .innerJoin('thread_messages as message', 'message.thread_id', 'threads.id')
    .where('message.from_coach', '=', 1)
    .whereRef('message.id', '>', 'threads.read_up_to');

const selectUnreadReplies = prepared((db, userId: number) =>
  unreadReplies(db, userId).select(['message.thread_id', 'message.text']).orderBy('message.id', 'desc'),
);

/** For her start page: each thread with an unread reply, the latest first. Undefined if there is none. */
export async function readUnreadReplies(db: Db, reader: Reader) {
  const replies = await selectUnreadReplies(db, reader.user.id);
  if (replies.length === 0) return undefined;
  const unread = unreadReplies(db, reader.user.id);
  const threads = await readWithSubjects(threadsFor(db, reader).where('threads.id', 'in', unread.select('threads.id')));
  if (threads.length === 0) return undefined;
  const titles = new Map(threads.map(({ id, subject }) => [id, subject.title]));
  const shown = replies.filter(({ thread_id }) => titles.has(thread_id));
  return [...groupBy(shown, ({ thread_id }) => thread_id)].map(([threadId, [latest]]) => ({
    threadId,
    title: excerptOf(titles.get(threadId) ?? ''),
    excerpt: excerptOf(latest?.text ?? ''),
  }));
}

/** Her own conversations by the id of their answer, for her workbook. */
export async function readConversations(db: Db, userId: number): Promise<Map<number, ThreadMessage[]>> {
  const threads = await ownThreads(db, userId).select(['id', 'answer_id']).execute();
  const messagesOf = await readMessages(db, ownThreads(db, userId));
  return new Map(threads.map(({ id, answer_id }) => [answer_id ?? 0, (messagesOf.get(id) ?? []).map(presentMessage)]));
}
