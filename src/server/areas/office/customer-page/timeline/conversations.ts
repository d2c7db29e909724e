import { formatCallDay } from '../../../../../common/german';
import type { CustomerRequest } from '../../../../../contracts/coaching/requests';
import type { TimelineEntry } from '../../../../../contracts/office/timeline';
import { isoTime } from '../../../../platform/clock';
import type { Db } from '../../../../platform/db/schema';
import { readCallPlans } from '../../../coaching/group-calls/plan';
import { isPlanOf } from '../../../coaching/group-calls/schedule';
import { excerptOf, readMessages } from '../../../coaching/threads/reading';
import { coachThreads, readWithSubjects } from '../../../coaching/threads/subjects';

/** What she shares, and what was said about it. Taking a share back takes both out. */
export async function shareEntries(db: Db, userId: number): Promise<TimelineEntry[]> {
  const hers = coachThreads(db).where('threads.user_id', '=', userId);
  const messagesOf = await readMessages(db, hers);
  return (await readWithSubjects(hers)).flatMap(({ id: threadId, subject, text, waiting_for, active_at }) => {
    const title = excerptOf(subject.title);
    const messages = messagesOf.get(threadId) ?? [];
    const share: TimelineEntry = {
      key: `share-${threadId}`,
      kind: 'share',
      at: subject.answer?.sharedAt ?? isoTime(active_at),
      title: `Geteilt: ${title}`,
      quote: excerptOf(text),
      waiting: waiting_for === 'shared' || waiting_for === 'changed',
      threadId,
    };
    const said = messages.map((message): TimelineEntry => ({
      key: `share-message-${message.id}`,
      kind: message.from_coach ? 'reply' : 'message',
      at: isoTime(message.created_at),
      title: `${message.from_coach ? 'Deine Antwort' : 'Nachricht'} zu: ${title}`,
      quote: excerptOf(message.text),
      waiting: waiting_for === 'message' && message === messages.at(-1),
      threadId,
    }));
    return [share, ...said];
  });
}

export function requestEntries(
  { id: requestId, kind, theme, status, messages }: CustomerRequest,
  isForCoach: boolean,
): TimelineEntry[] {
  const lastOfHers = messages.findLast(({ fromCoach }) => !fromCoach);
  return messages.map((message, index) => {
    const { id, fromCoach, author, text, createdAt } = message;
    const reply = author ? `Antwort von ${author} zu` : `${isForCoach ? 'Deine ' : ''}Antwort zu`;
    const hers = index > 0 ? 'Nachricht zu' : { support: 'Support', upgrade: 'Anfrage' }[kind];
    return {
      key: `request-${requestId}-${id}`,
      kind: fromCoach ? 'reply' : 'message',
      at: createdAt,
      title: `${fromCoach ? reply : hers}: ${theme}`,
      quote: excerptOf(text),
      detail: message.screenshots && 'Mit Screenshot',
      waiting: status === 'open' && message === lastOfHers,
      requestId,
    };
  });
}

export async function topicEntries(db: Db, userId: number): Promise<TimelineEntry[]> {
  const plans = await readCallPlans(db);
  const topics = await db
    .selectFrom('group_call_topics as topic')
    .leftJoin('group_calls as call', 'call.week', 'topic.week')
    .select(['topic.id', 'topic.week', 'topic.text', 'topic.created_at', 'call.starts_at'])
    .where('topic.user_id', '=', userId)
    .execute();
  return topics.map(({ id, week, text, created_at, starts_at }) => {
    const series = plans.find((plan) => isPlanOf(plan, week))?.series;
    const day = starts_at === null ? '' : ` am ${formatCallDay(starts_at)}`;
    return {
      key: `topic-${id}`,
      kind: 'topic',
      at: isoTime(created_at),
      title: `Thema für ${series ? `„${series.title}“` : 'den Gruppencall'}${day}`,
      quote: excerptOf(text),
    };
  });
}
