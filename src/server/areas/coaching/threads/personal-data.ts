import { isoTime } from '../../../platform/clock';
import type { DataSection } from '../../personal-data';
import { readMessages } from './reading';
import { coachThreads, ownThreads, readWithSubjects } from './subjects';

/** The coach's download lacks the threads about what the customer has taken back. */
export const conversations: DataSection = {
  key: 'conversations',
  title: 'Gespräche über geteilte Antworten',
  labels: { place: 'Lektion', messages: 'Nachrichten', author: 'Von' },
  codes: { author: { coach: 'Coach', customer: 'Kunde' } },
  async read(db, { id }, { reader }) {
    const chosen = reader === 'coach' ? coachThreads(db).where('threads.user_id', '=', id) : ownThreads(db, id);
    const threads = await readWithSubjects(chosen.orderBy('threads.id'));
    const messagesOf = await readMessages(db, chosen);
    return threads.map(({ id: threadId, subject }) => ({
      subject: subject.title,
      place: subject.place,
      messages: (messagesOf.get(threadId) ?? []).map(({ from_coach, created_at, text }) => ({
        author: from_coach ? 'coach' : 'customer',
        createdAt: isoTime(created_at),
        text,
      })),
    }));
  },
};
