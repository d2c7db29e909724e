import type { Generated } from 'kysely';
import type { WaitingReason } from '../../../contracts/coaching/threads';
import type { Flag, Time } from './columns';

export interface ThreadTables {
  threads: {
    id: Generated<number>;
    user_id: number;
    /** What the thread is about. Another kind of subject gets a column of its own. */
    answer_id: number | null;
    /** Counts what the customer has done, so that the coach settles only what she has seen. */
    revision: Generated<number>;
    /** Null once the coach has replied or marked it as read. */
    waiting_for: WaitingReason | null;
    /** When it began to wait, or when the coach last dealt with it. */
    active_at: Time;
    /** When the coach was mailed that it waits. Null again once she has dealt with it. */
    mailed_at: Time | null;
    /** The id of the last message that the customer has seen. */
    read_up_to: Generated<number>;
  };
  thread_messages: {
    id: Generated<number>;
    thread_id: number;
    from_coach: Flag;
    text: string;
    created_at: Time;
    /** Only on a reply that ended a wait: when that began. */
    waited_since: Time | null;
  };
}
